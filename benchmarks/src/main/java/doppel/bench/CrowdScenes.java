package doppel.bench;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.client.connection.Client;
import doppel.client.connection.ClientGame;
import doppel.client.connection.LightClient;
import doppel.client.connection.Login;
import doppel.common.Limits;
import doppel.common.doom.bots.Bots;
import doppel.common.game.Setting;
import doppel.common.link.Link;
import doppel.common.state.Schema;
import doppel.common.state.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Hundreds of players on one server. The clients share this process, and their processor time is reported apart. */
record CrowdScenes(Workbench bench) {
    private static final int PERIOD_MILLIS = 14;
    private static final int PREDICTING = 8;
    private static final int JOINING_AT_ONCE = 32;
    private static final int HALL_SIDE = 3072;

    /** Every bot has a full mirror and fights by it; eight also predict. */
    void deathmatch(int players) {
        measure(players + " fighting bots on MAP28", players, players, "--map", "MAP28");
    }

    /** Beyond the eight with mirrors, the players are {@link LightClient}s. */
    void scale() {
        Path hall = HallWad.write(bench.folder.resolve("hall.wad"), 0, HALL_SIDE);
        for (int players : List.of(256, 512, 768, Limits.PLAYERS)) {
            measure(players + " players on MAP28", players, PREDICTING, "--map", "MAP28");
            measure(players + " players in one hall", players, PREDICTING, "--file", hall.toString());
        }
    }

    private void measure(String scene, int players, int mirrored, String... world) {
        String[] options = Stream.concat(
                        Stream.of(world), Stream.of("--mode", "deathmatch", "--no-exit", "--max-players", "" + players))
                .toArray(String[]::new);
        try (Workbench.Served server = bench.serve(options);
                BenchClients crowd = new BenchClients(PERIOD_MILLIS)) {
            for (int number = 0; number < players; number++) {
                Link link = bench.dial(server.address());
                if (number < mirrored) {
                    ClientGame game = number < PREDICTING ? bench.game() : withoutPrediction(bench.game());
                    crowd.add(Workbench.client(link, Login.of("bot" + number, null), game, Bots.fight(number)));
                } else {
                    crowd.add(Workbench.drone(link, number));
                }
                if (number % JOINING_AT_ONCE == 0 || number == players - 1) {
                    crowd.awaitPlay();
                }
            }
            crowd.run(bench.warmUpSeconds);
            report(scene, server, crowd);
        }
    }

    /** The server's own times cover ten seconds, so they are read that often and the worst is kept. */
    private void report(String scene, Workbench.Served server, BenchClients crowd) {
        int firstTic = server.process().ask("status").path("tic").asInt();
        long start = System.nanoTime();
        double serverCpu = server.process().cpuSeconds();
        double ownCpu = Gauges.cpuSeconds();
        Client watched = crowd.clients().get(0);
        long bytes = watched.stats().bytesDown();
        List<JsonNode> samples = new ArrayList<>();
        for (double left = bench.seconds; left > 0 || samples.isEmpty(); left -= 10) {
            crowd.run(Math.min(10, left));
            samples.add(server.process().ask("status"));
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        JsonNode last = samples.get(samples.size() - 1);
        bench.report(
                scene,
                "ticsPerSecond",
                (last.path("tic").asInt() - firstTic) / seconds,
                "ticMillisP50",
                samples.stream()
                        .mapToDouble(status -> status.at("/ticMillis/p50").asDouble())
                        .max()
                        .orElseThrow(),
                "ticMillisP99",
                samples.stream()
                        .mapToDouble(status -> status.at("/ticMillis/p99").asDouble())
                        .max()
                        .orElseThrow(),
                "dropped",
                crowd.dropped(),
                "serverCores",
                (server.process().cpuSeconds() - serverCpu) / seconds,
                "clientCores",
                (Gauges.cpuSeconds() - ownCpu) / seconds,
                "downBytesPerSecond",
                (watched.stats().bytesDown() - bytes) / seconds,
                "residentMiB",
                server.process().residentMebibytes());
    }

    static ClientGame withoutPrediction(ClientGame game) {
        return new ClientGame() {
            @Override
            public Schema schema() {
                return game.schema();
            }

            @Override
            public Optional<World> origin(Setting setting) {
                return game.origin(setting);
            }
        };
    }
}
