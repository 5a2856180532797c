package doppel.bench;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.client.connection.Login;
import doppel.common.doom.bots.Bots;
import doppel.common.doom.content.Content;
import doppel.common.doom.wad.MapNames;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Mode;
import doppel.common.link.Address;
import doppel.common.link.Faults;
import doppel.common.link.SimulatedNetwork;
import doppel.server.admission.Bans;
import doppel.server.doom.DoomGame;
import doppel.server.game.Game;
import doppel.server.game.RoomSettings;
import doppel.server.host.Server;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.Reference;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/** What a public server has to bear: many rooms at once, and strangers who are not there to play. */
record HostingScenes(Workbench bench) {
    private static final int ROOMS = 50;
    private static final int BOTS = 4;
    private static final String IWAD = "freedm.wad";
    private static final int FREEDM_MAPS = 32;
    private static final int IDLE_CONNECTIONS = 1000;
    private static final int SURGES_PER_SECOND = 10;
    private static final int GARBAGE_PER_SURGE = 50;

    private static String mapOf(int room) {
        return MapNames.of(room % FREEDM_MAPS + 1);
    }

    /** The rooms go through FreeDM's maps, and every bot is a client with a mirror of its own. */
    void rooms() {
        double heap = bench.servesPeer() ? Double.NaN : heapMebibytesPerRoom();
        try (Workbench.Served server = bench.serve("--iwad", bench.iwad(IWAD));
                BenchClients crowd = new BenchClients(14)) {
            double idleResident = server.process().residentMebibytes();
            for (int room = 0; room < ROOMS; room++) {
                server.process().ask("open room" + room + " mode=deathmatch no-monsters=true map=" + mapOf(room));
                for (int bot = 0; bot < BOTS; bot++) {
                    crowd.add(Workbench.client(
                            bench.dial(server.address()),
                            Login.of("bot" + bot, null).withRoom("room" + room),
                            CrowdScenes.withoutPrediction(bench.game()),
                            Bots.fight(room * BOTS + bot)));
                }
                crowd.awaitPlay();
            }
            crowd.run(bench.warmUpSeconds);
            int[] before = frames(crowd);
            double cpu = server.process().cpuSeconds();
            double seconds = crowd.run(bench.seconds);
            int[] after = frames(crowd);
            double resident = server.process().residentMebibytes();
            bench.report(
                    ROOMS + " rooms of " + BOTS + " bots on FreeDM",
                    "ticsPerSecond",
                    IntStream.range(0, after.length)
                                    .map(bot -> after[bot] - before[bot])
                                    .min()
                                    .orElseThrow()
                            / seconds,
                    "dropped",
                    crowd.dropped(),
                    "serverCores",
                    (server.process().cpuSeconds() - cpu) / seconds,
                    "heapMiBPerRoom",
                    heap,
                    "residentMiBPerRoom",
                    (resident - idleResident) / ROOMS,
                    "residentMiB",
                    resident);
        }
    }

    private static int[] frames(BenchClients crowd) {
        return crowd.clients().stream()
                .mapToInt(client -> client.mirror().moment().frame())
                .toArray();
    }

    /** What a full collection leaves of the same rooms, run in this process by a made-up clock, with no mirrors. */
    private double heapMebibytesPerRoom() {
        // Two hundred arrivals are no news. A logger reads its level when it is first used.
        System.setProperty("org.slf4j.simpleLogger.log.doppel.server.room", "warn");
        Content content = bench.library.open(IWAD, List.of());
        long before = Gauges.liveBytes();
        SimulatedNetwork network = new SimulatedNetwork(1);
        for (int room = 0; room < ROOMS; room++) {
            Server server = new Server(new Bans(null), Runnable::run);
            Game game = new DoomGame(content, DoomOptions.of(Mode.DEATHMATCH).withMap(mapOf(room)));
            server.add(bench.room(game, RoomSettings.DEFAULT));
            network.start(server::update, Duration.ofMillis(4));
            for (int bot = 0; bot < BOTS; bot++) {
                network.start(
                        Workbench.lightClient(network.connect(server::accept, Faults.NONE), bot)::update,
                        Duration.ofMillis(14));
            }
        }
        try {
            network.run(Duration.ofSeconds(15));
            return (Gauges.liveBytes() - before) / (double) (1 << 20) / ROOMS;
        } finally {
            Reference.reachabilityFence(network);
        }
    }

    /** Memory is read once the flood has run through the warm-up, and again at its end. */
    void flood() {
        AtomicBoolean over = new AtomicBoolean();
        try (Workbench.Served server = bench.serve("--god");
                BenchClients crowd = new BenchClients(7)) {
            for (int bot = 0; bot < BOTS; bot++) {
                crowd.add(bench.client(server.address(), "bot" + bot, Bots.fight(bot)));
            }
            crowd.awaitPlay();
            double calm = server.process().residentMebibytes();
            CompletableFuture<Long> connections = CompletableFuture.supplyAsync(
                    () -> flood(server.address(), over), task -> new Thread(task, "flood").start());
            crowd.run(bench.warmUpSeconds);
            double early = server.process().residentMebibytes();
            int first = frames(crowd)[0];
            double cpu = server.process().cpuSeconds();
            double seconds = crowd.run(bench.seconds);
            double cores = (server.process().cpuSeconds() - cpu) / seconds;
            JsonNode status = server.process().ask("status");
            double late = server.process().residentMebibytes();
            over.set(true);
            bench.report(
                    BOTS + " bots under a flood",
                    "ticsPerSecond",
                    (frames(crowd)[0] - first) / seconds,
                    "ticMillisP99",
                    status.at("/ticMillis/p99").asDouble(),
                    "dropped",
                    crowd.dropped(),
                    "floodConnections",
                    connections.join(),
                    "serverCores",
                    cores,
                    "residentMiBBefore",
                    calm,
                    "residentMiBEarly",
                    early,
                    "residentMiBLate",
                    late);
        } finally {
            over.set(true);
        }
    }

    private static long flood(Address server, AtomicBoolean over) {
        try (Flood flood = new Flood(server.port(), IDLE_CONNECTIONS)) {
            while (!over.get()) {
                long next = System.nanoTime() + TimeUnit.SECONDS.toNanos(1) / SURGES_PER_SECOND;
                flood.surge(GARBAGE_PER_SURGE);
                LockSupport.parkNanos(next - System.nanoTime());
            }
            return flood.connections();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
