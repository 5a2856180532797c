package doppel.bench;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The measurements of the server and the stream, with the settings that single ones take. */
public record Scenes(
        int players,
        int viewers,
        @Nullable Path crowd,
        @Nullable Path horde,
        String hordeMap,
        @Nullable Path plot) {
    public enum Scene {
        TRAFFIC,
        SERVER,
        START,
        JOIN,
        SIM,
        DEATHMATCH,
        HORDE,
        CORRECTIONS,
        STALL,
        LINKS,
        MONSTERS,
        ROOMS,
        FLOOD,
        MIGRATION,
        NEIGHBOUR,
        DIVISION,
        FOG,
        TV,
        SCALE
    }

    public void run(Scene scene, Workbench bench) {
        switch (scene) {
            case TRAFFIC -> new OneClientScenes(bench).traffic();
            case SERVER -> new OneClientScenes(bench).server();
            case START -> new StartScene(bench).run();
            case JOIN -> new OneClientScenes(bench).join();
            case CORRECTIONS -> new OneClientScenes(bench).corrections();
            case STALL -> new OneClientScenes(bench).stall();
            case DEATHMATCH -> new CrowdScenes(bench).deathmatch(players);
            case SCALE -> new CrowdScenes(bench).scale();
            case DIVISION -> new CrowdScenes(bench).division();
            case NEIGHBOUR -> new NeighbourScene(bench).run();
            case TV -> new TvScene(bench).run(viewers);
            case ROOMS -> new HostingScenes(bench).rooms();
            case FLOOD -> new HostingScenes(bench).flood();
            case MIGRATION -> new MigrationScene(bench).run();
            case FOG -> FogScene.run(bench);
            case MONSTERS -> new SimScenes(bench).monsters();
            case SIM -> {
                new SimScenes(bench).idle();
                if (crowd != null) {
                    new SimScenes(bench).crowd(crowd);
                }
            }
            case HORDE -> new HordeScene(bench, hordeWad(bench), mapOfHorde()).run(plot);
            case LINKS -> new ThinLinkScene(bench, hordeWad(bench), mapOfHorde()).run();
        }
    }

    private Path hordeWad(Workbench bench) {
        return horde == null ? HallWad.write(bench.folder.resolve("hall.wad"), 1651, 0) : horde;
    }

    private String mapOfHorde() {
        return horde == null ? "MAP01" : hordeMap;
    }
}
