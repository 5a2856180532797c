package doppel.cli.bench;

import doppel.bench.Scenes;
import doppel.bench.Scenes.Scene;
import doppel.bench.Workbench;
import doppel.cli.config.Valid;
import doppel.cli.process.Terminal;
import doppel.cli.process.UsageException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code doppel bench}. */
@Command(
        name = "bench",
        sortOptions = false,
        subcommands = {
            RenderBenchCommand.class,
            MapBenchCommand.class,
            DemoBenchCommand.class,
            BrowserBenchCommand.class
        },
        description = "Measure the server, the stream and the simulation, on loopback. It needs Freedoom.")
public final class BenchCommand implements Runnable {
    private final Terminal terminal;

    @Parameters(
            paramLabel = "SCENE",
            description =
                    "Any of traffic, server, start, join, sim, deathmatch, horde, corrections, stall, links, monsters, rooms, flood, migration, neighbour, division, fog, tv and scale. Default: all but tv and scale.")
    private List<Scene> scenes = new ArrayList<>();

    @Option(
            names = "--seconds",
            paramLabel = "S",
            converter = Valid.Seconds.class,
            description = "How long a scene is measured. Default: 20.")
    private double seconds = 20;

    @Option(
            names = "--warm-up",
            paramLabel = "S",
            converter = Valid.Seconds.class,
            description = "How long it runs before that. Default: 20.")
    private double warmUpSeconds = 20;

    @Option(
            names = "--players",
            paramLabel = "N",
            converter = Valid.Players.class,
            description = "For deathmatch: how many bots. Default: 256.")
    private int players = 256;

    @Option(
            names = "--viewers",
            paramLabel = "N",
            converter = Valid.Positive.class,
            description = "For tv: how many at first. They double until the relay breaks. Default: 2000.")
    private int viewers = 2000;

    @Option(
            names = "--crowd",
            paramLabel = "FILE",
            description = "For sim: a map with a crowd, such as Mocha Doom's sprites.wad.")
    private @Nullable Path crowd;

    @Option(
            names = "--horde",
            paramLabel = "FILE",
            description = "For horde and links: a WAD such as hr2final.zip. Default: a hall of 1,651 monsters.")
    private @Nullable Path horde;

    @Option(names = "--horde-map", paramLabel = "NAME", description = "The map of that WAD. Default: MAP32.")
    private String hordeMap = "MAP32";

    @Option(names = "--plot", paramLabel = "SVG", description = "For horde: draw update age against distance.")
    private @Nullable Path plot;

    @Option(
            names = "--beside",
            paramLabel = "JAR",
            description = "Run each scene again with another release's doppel.jar as the server.")
    private @Nullable Path peer;

    public BenchCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        if (seconds == 0) {
            throw new UsageException("--seconds must be above zero");
        }
        // Some scenes have their room in this process, and a thousand joins would bury the figures.
        System.setProperty("org.slf4j.simpleLogger.log.doppel.server", "warn");
        Scenes settings = new Scenes(players, viewers, crowd, horde, hordeMap, plot);
        try (Workbench bench = new Workbench(terminal.home().library(), warmUpSeconds, seconds, terminal::result)) {
            for (Scene scene : scenes.isEmpty() ? EnumSet.complementOf(EnumSet.of(Scene.TV, Scene.SCALE)) : scenes) {
                terminal.err().println("measuring " + scene.name().toLowerCase(Locale.ROOT));
                bench.run(() -> settings.run(scene, bench), peer);
            }
        }
    }
}
