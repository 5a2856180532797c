package doppel.bench;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.client.connection.LightClient;
import doppel.client.connection.Login;
import doppel.client.connection.NetStats;
import doppel.common.DoppelException;
import doppel.common.doom.defs.Definitions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * An eight-player deathmatch behind a relay, with ever more viewers until it breaks, and then behind a chain of two. The
 * server, each relay and the players have a process of their own. The viewers are {@link LightClient}s in this one.
 */
record TvScene(Workbench bench) {
    private static final int PERIOD_MILLIS = 50;
    private static final int JOINING_AT_ONCE = 100;

    /** A relay has broken when a viewer gets less than this share of the frames. */
    private static final double LEAST_SHARE = 0.95;

    void run(int viewers) {
        try (Workbench.Served server =
                        bench.serve("--map", "MAP01", "--mode", "deathmatch", "--no-exit", "--no-monsters");
                Child players = bench.start(
                        List.of("bots", server.address().toString(), "--count", "8", "--behaviour", "fight"));
                BenchClients nobody = new BenchClients(PERIOD_MILLIS)) {
            nobody.run(bench.warmUpSeconds);
            double before = server.process().cpuSeconds();
            double seconds = nobody.run(bench.seconds);
            JsonNode status = server.process().ask("status");
            if (status.path("players").size() != 8) {
                players.close();
                throw new DoppelException(
                        "the benchmark's eight players have not all joined; give it a longer warm-up");
            }
            bench.report(
                    "the match with no relay",
                    "gameCores",
                    (server.process().cpuSeconds() - before) / seconds,
                    "gameTicMillisP50",
                    status.at("/ticMillis/p50").asDouble());
            try (Workbench.Served first = relay(server)) {
                try (Workbench.Served second = relay(first)) {
                    new Crowd(server, second, "the second relay of a chain").measure(List.of(viewers));
                }
                new Crowd(server, first, "one relay").measure(List.of(viewers, 2 * viewers, 4 * viewers, 8 * viewers));
            }
        }
    }

    private Workbench.Served relay(Workbench.Served source) {
        return bench.listening(List.of(
                "tv",
                source.address().toString(),
                "--bind",
                "127.0.0.1",
                "--port",
                "0",
                "--no-lan",
                "--delay",
                "2",
                "--max-viewers",
                "100000"));
    }

    private final class Crowd {
        private final Child game;
        private final Workbench.Served relay;
        private final String name;
        private final BenchClients crowd = new BenchClients(PERIOD_MILLIS);
        private final List<LightClient> viewers = new ArrayList<>();

        Crowd(Workbench.Served server, Workbench.Served relay, String name) {
            this.game = server.process();
            this.relay = relay;
            this.name = name;
        }

        /** The figures for each viewer are what they add to those of the relay with one. */
        void measure(List<Integer> sizes) {
            try (crowd) {
                fill(1);
                double before = relay.process().cpuSeconds();
                double seconds = crowd.run(bench.seconds);
                double idleCores = (relay.process().cpuSeconds() - before) / seconds;
                double idleHeap = relay.process().liveMebibytes();
                double idleResident = relay.process().residentMebibytes();
                for (int size : sizes) {
                    fill(size);
                    if (!holds(idleCores, idleHeap, idleResident)) {
                        return;
                    }
                }
            }
        }

        private void fill(int size) {
            while (viewers.size() < size) {
                LightClient viewer = new LightClient(
                        bench.dial(relay.address()),
                        Login.of("viewer" + viewers.size(), null).asSpectator(),
                        Map.of(),
                        null);
                viewers.add(viewer);
                crowd.add(viewer);
                if (viewers.size() % JOINING_AT_ONCE == 0 || viewers.size() == size) {
                    crowd.awaitPlay();
                }
            }
            crowd.run(bench.warmUpSeconds);
        }

        private boolean holds(double idleCores, double idleHeap, double idleResident) {
            Child process = relay.process();
            List<NetStats> before = viewers.stream().map(LightClient::stats).toList();
            double[] cpu = {game.cpuSeconds(), process.cpuSeconds(), Gauges.cpuSeconds()};
            int firstFrame = game.ask("status").path("tic").asInt();
            double seconds = crowd.run(bench.seconds);
            JsonNode status = game.ask("status");
            double relayCores = (process.cpuSeconds() - cpu[1]) / seconds;
            int count = viewers.size();
            double leastShare = IntStream.range(0, count)
                            .mapToLong(index -> viewers.get(index).stats().frames()
                                    - before.get(index).frames())
                            .min()
                            .orElseThrow()
                    / (double) (status.path("tic").asInt() - firstFrame);
            boolean holds = crowd.dropped() == 0 && leastShare >= LEAST_SHARE;
            bench.report(
                    count + " viewers at " + name,
                    "holds",
                    holds,
                    "dropped",
                    crowd.dropped(),
                    "leastShareOfFrames",
                    leastShare,
                    "gameCores",
                    (game.cpuSeconds() - cpu[0]) / seconds,
                    "gameTicMillisP50",
                    status.at("/ticMillis/p50").asDouble(),
                    "relayCores",
                    relayCores,
                    "viewersCores",
                    (Gauges.cpuSeconds() - cpu[2]) / seconds,
                    "secondsBehind",
                    (status.path("tic").asInt()
                                    - process.ask("status").path("tic").asInt())
                            / (double) Definitions.TICS_PER_SECOND,
                    "bytesPerViewerSecond",
                    (viewers.get(0).stats().bytesDown() - before.get(0).bytesDown()) / seconds,
                    "cpuMicrosPerViewerSecond",
                    (relayCores - idleCores) * 1e6 / count,
                    "residentKiBPerViewer",
                    (process.residentMebibytes() - idleResident) * 1024 / count,
                    "residentMiB",
                    process.residentMebibytes(),
                    "heapKiBPerViewer",
                    (process.liveMebibytes() - idleHeap) * 1024 / count);
            return holds;
        }
    }
}
