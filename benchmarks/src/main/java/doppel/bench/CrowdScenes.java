package doppel.bench;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.client.connection.Client;
import doppel.client.connection.ClientGame;
import doppel.client.connection.LightClient;
import doppel.client.connection.Login;
import doppel.common.Limits;
import doppel.common.doom.bots.Bots;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Mode;
import doppel.common.game.Setting;
import doppel.common.link.Faults;
import doppel.common.link.Link;
import doppel.common.link.SimulatedNetwork;
import doppel.common.state.Schema;
import doppel.common.state.World;
import doppel.server.admission.Bans;
import doppel.server.doom.DoomGame;
import doppel.server.game.RoomSettings;
import doppel.server.host.Server;
import doppel.server.room.Room;
import doppel.server.room.RoomStatus;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Hundreds of players on one server. The clients share this process, and their processor time is reported apart. */
record CrowdScenes(Workbench bench) {
    private static final int PERIOD_MILLIS = 14;
    private static final int PREDICTING = 8;
    private static final int JOINING_AT_ONCE = 32;
    private static final int MONSTERS = 10_000;
    private static final int HALL_SIDE = 3072;

    /** Every bot has a full mirror and fights by it; eight also predict. */
    void deathmatch(int players) {
        measure(players + " fighting bots on MAP28", players, players, "--map", "MAP28", "--mode", "deathmatch");
    }

    /** Beyond the eight with mirrors, the players are {@link LightClient}s. */
    void scale() {
        int most = Limits.PLAYERS;
        Path hall = HallWad.write(bench.folder.resolve("hall.wad"), 0, HALL_SIDE);
        Path horde = HallWad.write(bench.folder.resolve("monsters.wad"), MONSTERS, 0);
        measure(most + " players on MAP28", most, PREDICTING, "--map", "MAP28", "--mode", "deathmatch");
        measure(most + " players in one hall", most, PREDICTING, "--file", hall.toString(), "--mode", "deathmatch");
        measure(
                "256 players and " + MONSTERS + " hunting monsters",
                256,
                PREDICTING,
                "--file",
                horde.toString(),
                "--wake",
                "--god");
    }

    /** The largest room on one thread, with no sockets: how much of a tic could other cores take? */
    void division() {
        Room room = bench.room(
                new DoomGame(
                        bench.library.open(Workbench.IWAD, List.of()),
                        DoomOptions.of(Mode.DEATHMATCH)
                                .withMap("MAP28")
                                .withSkill(4)
                                .with(DoomOptions.NO_EXIT, true)),
                RoomSettings.DEFAULT.withMaxPlayers(Limits.PLAYERS));
        Server server = new Server(new Bans(null), Runnable::run);
        server.add(room);
        SimulatedNetwork network = new SimulatedNetwork(1);
        network.start(server::update, Duration.ofMillis(1));
        for (int number = 0; number < Limits.PLAYERS; number++) {
            LightClient light = Workbench.lightClient(network.connect(server::accept, Faults.NONE), number);
            network.start(light::update, Duration.ofMillis(PERIOD_MILLIS));
        }
        network.run(Duration.ofMillis((long) (1000 * (bench.warmUpSeconds + bench.seconds))));
        RoomStatus status = room.status();
        bench.report(
                status.players().size() + " players on MAP28, on one thread",
                "serialMillis",
                status.ticMillis().p50() - status.packetMillis().p50(),
                "parallelMillis",
                status.packetMillis().p50());
    }

    private void measure(String scene, int players, int mirrored, String... world) {
        String[] options = Stream.concat(Stream.of(world), Stream.of("--no-exit", "--max-players", "" + players))
                .toArray(String[]::new);
        try (Workbench.Served server = bench.serve(options);
                BenchClients crowd = new BenchClients(PERIOD_MILLIS)) {
            for (int number = 0; number < players; number++) {
                Link link = bench.dial(server.address());
                if (number < mirrored) {
                    ClientGame game = number < PREDICTING ? bench.game() : withoutPrediction(bench.game());
                    crowd.add(Workbench.client(link, Login.of("bot" + number, null), game, Bots.fight(number)));
                } else {
                    crowd.add(Workbench.lightClient(link, number));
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
        long[] frames = crowd.frames();
        List<JsonNode> samples = new ArrayList<>();
        for (double left = bench.seconds; left > 0 || samples.isEmpty(); left -= 10) {
            crowd.run(Math.min(10, left));
            samples.add(server.process().ask("status"));
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        long[] later = crowd.frames();
        JsonNode last = samples.get(samples.size() - 1);
        bench.report(
                scene,
                "ticsPerSecond",
                (last.path("tic").asInt() - firstTic) / seconds,
                "leastFramesPerSecond",
                IntStream.range(0, frames.length)
                                .mapToLong(client -> later[client] - frames[client])
                                .min()
                                .orElseThrow()
                        / seconds,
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
