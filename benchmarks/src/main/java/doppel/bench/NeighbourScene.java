package doppel.bench;

import doppel.client.connection.Client;
import doppel.client.connection.Login;
import doppel.common.doom.bots.Bots;
import doppel.common.doom.defs.Definitions;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;

/** What a player in one room notices while another room loads a huge map. */
record NeighbourScene(Workbench bench) {
    private static final int LINES = 232_000;

    void run() {
        Path huge = Octagons.write(bench.folder.resolve("huge.wad"), "MAP32", LINES);
        try (Workbench.Served server = bench.serve("--file", huge.toString(), "--map", "MAP12");
                BenchClients crowd = new BenchClients(2)) {
            server.process().ask("open other map=MAP01");
            Client player = crowd.add(
                    Workbench.client(bench.dial(server.address()), Login.of("one", null), bench.game(), Bots.fight(1)));
            crowd.awaitPlay();
            crowd.run(bench.warmUpSeconds);
            Gaps gaps = new Gaps(player);
            int firstFrame = player.mirror().moment().frame();
            var loading = CompletableFuture.supplyAsync(() -> server.process().ask("in other map MAP32"));
            double loadSeconds = crowd.runUntil(() -> gaps.noteUntil(loading.isDone()), 120);
            double seconds = loadSeconds + crowd.runUntil(() -> gaps.noteUntil(false), 1);
            bench.report(
                    "a room beside one that loads " + LINES + " lines",
                    "load",
                    loading.join().path("error").asText("done"),
                    "loadSeconds",
                    loadSeconds,
                    "longestGapMillis",
                    gaps.longestNanos / 1e6,
                    "ticsMissed",
                    Math.max(
                            0,
                            (int) (seconds * Definitions.TICS_PER_SECOND)
                                    - (player.mirror().moment().frame() - firstFrame)));
        }
    }

    /** The waits between frames. The client's own figure would include its start. */
    private static final class Gaps {
        private final Client client;
        private long frames;
        private long lastNanos = System.nanoTime();
        private long longestNanos;

        Gaps(Client client) {
            this.client = client;
        }

        boolean noteUntil(boolean done) {
            long nanos = System.nanoTime();
            longestNanos = Math.max(longestNanos, nanos - lastNanos);
            if (client.stats().frames() != frames) {
                frames = client.stats().frames();
                lastNanos = nanos;
            }
            return done;
        }
    }
}
