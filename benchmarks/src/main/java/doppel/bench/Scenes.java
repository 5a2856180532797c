package doppel.bench;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The measurements of the server and the stream, with the settings that single ones take. */
public record Scenes(
        int players,
        @Nullable Path crowd,
        @Nullable Path horde,
        String hordeMap,
        @Nullable Path plot) {
    public enum Scene {
        TRAFFIC,
        SERVER,
        JOIN,
        SIM,
        DEATHMATCH,
        HORDE,
        CORRECTIONS,
        STALL,
        MONSTERS,
        ROOMS,
        FLOOD,
        MIGRATION,
        SCALE
    }

    public void run(Scene scene, Workbench bench) {
        switch (scene) {
            case TRAFFIC -> new OneClientScenes(bench).traffic();
            case SERVER -> new OneClientScenes(bench).server();
            case JOIN -> new OneClientScenes(bench).join();
            case CORRECTIONS -> new OneClientScenes(bench).corrections();
            case STALL -> new OneClientScenes(bench).stall();
            case DEATHMATCH -> new CrowdScenes(bench).deathmatch(players);
            case SCALE -> new CrowdScenes(bench).scale();
            case ROOMS -> new HostingScenes(bench).rooms();
            case FLOOD -> new HostingScenes(bench).flood();
            case MIGRATION -> new MigrationScene(bench).run();
            case MONSTERS -> new SimScenes(bench).monsters();
            case SIM -> {
                new SimScenes(bench).idle();
                if (crowd != null) {
                    new SimScenes(bench).crowd(crowd);
                }
            }
            case HORDE ->
                (horde == null
                                ? new HordeScene(
                                        bench, HallWad.write(bench.folder.resolve("hall.wad"), 1651, 0), "MAP01")
                                : new HordeScene(bench, horde, hordeMap))
                        .run(plot);
        }
    }
}
