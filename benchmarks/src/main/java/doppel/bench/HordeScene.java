package doppel.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.client.connection.Client;
import doppel.common.archive.AtomicFile;
import doppel.common.doom.bots.Bots;
import doppel.common.doom.defs.Definitions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A map that wakes all at once, seen through too small a budget: how old are near updates, and how old the oldest? */
record HordeScene(Workbench bench, Path wad, String map) {
    private static final int PLAYERS = 32;
    private static final int OBSERVERS = 4;
    private static final int RATE = 16_000;
    private static final int NEAR_BANDS = 1;

    void run(@Nullable Path plot) {
        bench.library.remember(null, List.of(wad));
        UpdateAges withPriority = measure("priority on", List.of());
        UpdateAges without = measure("priority off", List.of("--no-priority"));
        if (plot != null) {
            AtomicFile.write(plot, AgePlot.draw(withPriority, without).getBytes(UTF_8));
        }
    }

    private UpdateAges measure(String variant, List<String> more) {
        Path truth = bench.folder.resolve("server.demo.zip");
        List<String> options = new ArrayList<>(List.of(
                "--file",
                wad.toString(),
                "--map",
                map,
                "--wake",
                "--god",
                "--rate",
                "" + RATE,
                "--max-players",
                "" + PLAYERS,
                "--record",
                truth.toString()));
        options.addAll(more);
        List<Path> views = IntStream.range(0, OBSERVERS)
                .mapToObj(number -> bench.folder.resolve(number + ".demo.zip"))
                .toList();
        int firstFrame;
        double mostBytes = 0;
        long dropped;
        try (Workbench.Served server = bench.serve(options.toArray(String[]::new));
                BenchClients crowd = new BenchClients(7)) {
            for (int number = 0; number < PLAYERS; number++) {
                Client bot = crowd.add(bench.client(server.address(), "bot" + number, Bots.fight(number)));
                if (number < OBSERVERS) {
                    bot.startRecording(views.get(number));
                }
            }
            crowd.awaitPlay();
            crowd.run(bench.warmUpSeconds);
            firstFrame = crowd.clients().get(0).mirror().moment().frame();
            long[] before = crowd.clients().stream()
                    .mapToLong(bot -> bot.stats().bytesDown())
                    .toArray();
            double seconds = crowd.run(bench.seconds);
            for (int number = 0; number < PLAYERS; number++) {
                mostBytes = Math.max(
                        mostBytes, (crowd.clients().get(number).stats().bytesDown() - before[number]) / seconds);
            }
            dropped = crowd.dropped();
            server.process().ask("pause");
        }
        UpdateAges ages = new UpdateAges();
        views.forEach(view -> ages.add(truth, view, firstFrame));
        bench.report(
                PLAYERS + " bots on " + wad.getFileName() + " " + map + ", " + variant,
                "mostBytesPerSecond",
                mostBytes,
                "nearAgeTicsP99",
                ages.quantile(0, NEAR_BANDS, 0.99),
                "oldestSeconds",
                ages.quantile(0, UpdateAges.BANDS.length - 1, 1) / (double) Definitions.TICS_PER_SECOND,
                "dropped",
                dropped);
        return ages;
    }
}
