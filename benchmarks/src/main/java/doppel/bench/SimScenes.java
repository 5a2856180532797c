package doppel.bench;

import doppel.common.doom.bots.Bots;
import doppel.common.doom.bots.InputScript;
import doppel.common.doom.content.Content;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomSchema;
import doppel.common.doom.world.Mode;
import doppel.common.game.Pilot;
import doppel.server.doom.DoomGame;
import doppel.server.game.Game;
import doppel.server.running.SoloRun;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The simulation alone, beside dsda-doom's where that is installed. */
record SimScenes(Workbench bench) {
    private static final int SKILL = 4;
    private static final int IDLE_TICS = 35_000;
    private static final int CROWD_TICS = 7000;
    private static final int FIRING_TICS = 35;
    private static final int RUNS = 3;

    private record Run(double ticsPerSecond, double allocatedBytesPerTic) {}

    void idle() {
        compare("idle player on MAP12", bench.library.open(Workbench.IWAD, List.of()), "MAP12", 0, IDLE_TICS);
    }

    /** A second of fire wakes the map, and then the player stands. */
    void crowd(Path wad) {
        Content content = bench.library.open(null, List.of(wad));
        compare("a second of fire on " + wad.getFileName(), content, content.firstMap(), FIRING_TICS, CROWD_TICS);
    }

    /** The first run of ours is the warm-up. Each side's figure is the median of the rest. */
    private void compare(String scene, Content content, String map, int firingTics, int tics) {
        DoomOptions options = DoomOptions.of(Mode.COOP).withMap(map).withSkill(SKILL);
        Game game = new DoomGame(content, options);
        List<int[]> commands = IntStream.range(0, tics)
                .mapToObj(tic -> {
                    int[] values = new int[DoomSchema.SCHEMA.command().size()];
                    values[Controls.BUTTONS] = tic < firingTics ? Controls.FIRE : 0;
                    return values;
                })
                .toList();
        InputScript script = InputScript.parse(scene, firingTics == 0 ? "" : firingTics + " 0 0 0 fire");
        run(game, script.once(), 0, tics);
        List<Run> ours = new ArrayList<>();
        double[] theirs = new double[RUNS];
        for (int round = 0; round < RUNS; round++) {
            ours.add(run(game, script.once(), 0, tics));
            theirs[round] = DsdaDoom.installed()
                    .map(peer -> peer.simulate(content.paths(), options, commands))
                    .orElse(Double.NaN);
        }
        ours.sort(Comparator.comparingDouble(Run::ticsPerSecond));
        Arrays.sort(theirs);
        Run median = ours.get(RUNS / 2);
        bench.report(
                scene,
                "ticsPerSecond",
                median.ticsPerSecond(),
                "dsdaDoomTicsPerSecond",
                theirs[RUNS / 2],
                "ratio",
                median.ticsPerSecond() / theirs[RUNS / 2],
                "allocatedBytesPerTic",
                median.allocatedBytesPerTic());
    }

    void monsters() {
        for (int monsters : List.of(1000, 10_000, 100_000)) {
            Path hall = HallWad.write(bench.folder.resolve("hall" + monsters + ".wad"), monsters, 0);
            DoomOptions options = DoomOptions.of(Mode.COOP)
                    .withSkill(SKILL)
                    .with(DoomOptions.GOD, true)
                    .with(DoomOptions.WAKE, true);
            Game game = new DoomGame(bench.library.open(Workbench.IWAD, List.of(hall)), options);
            for (int warmUp = 0; warmUp < 20_000 / monsters; warmUp++) {
                run(game, Bots.idle(), 0, 350);
            }
            Run run = run(game, Bots.idle(), 100, 250);
            bench.report(
                    monsters + " hunting monsters in one hall",
                    "ticMillis",
                    1000 / run.ticsPerSecond(),
                    "nanosPerMonster",
                    1e9 / run.ticsPerSecond() / monsters,
                    "allocatedBytesPerTic",
                    run.allocatedBytesPerTic());
        }
    }

    private static Run run(Game game, Pilot.Factory pilot, int skippedTics, int tics) {
        SoloRun run = new SoloRun(game, Optional.empty(), pilot);
        for (int tic = 0; tic < skippedTics; tic++) {
            run.step();
        }
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long allocated = threads.getCurrentThreadAllocatedBytes();
        long start = System.nanoTime();
        for (int tic = 0; tic < tics; tic++) {
            run.step();
        }
        return new Run(
                tics * 1e9 / (System.nanoTime() - start),
                (threads.getCurrentThreadAllocatedBytes() - allocated) / (double) tics);
    }
}
