package doppel.bench;

import doppel.client.connection.Client;
import doppel.client.connection.ClientGame;
import doppel.client.connection.Login;
import doppel.client.connection.NetStats;
import doppel.client.doom.DoomClient;
import doppel.common.doom.bots.Bots;
import doppel.common.doom.bots.InputScript;
import doppel.common.doom.content.Library;
import doppel.common.doom.defs.Definitions;
import doppel.common.game.Pilot;
import doppel.common.identity.PlayerKey;
import doppel.common.link.Faults;
import doppel.common.link.FaultyLink;
import doppel.common.link.Link;
import doppel.common.mirror.Differences;
import doppel.common.state.Moment;
import doppel.common.state.Reference;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** What one client costs, and how it fares on a bad link. */
record OneClientScenes(Workbench bench) {
    private static final int PERIOD_MILLIS = 4;

    /** The turns of a walk from the start, firing all the way, that takes 24 seconds. */
    private static final int[] FIGHT_TURNS = {2, -2, -2, 2, 2, -2, 2, -2};

    private static final int STALL_SECONDS = 5;

    static InputScript fight() {
        return InputScript.parse(
                "the fight",
                Arrays.stream(FIGHT_TURNS)
                        .mapToObj(turn -> "45 25 0 0 fire\n2 25 0 0 fire use\n42 25 0 0 fire\n16 0 0 " + turn + "\n")
                        .collect(Collectors.joining()));
    }

    void traffic() {
        traffic("standing on MAP01", bench.serve("--map", "MAP01"), Bots.idle(), bench.seconds);
        for (String map : List.of("MAP01", "MAP12")) {
            traffic(
                    "fighting on " + map,
                    serveFight(map),
                    fight().once(),
                    fight().tics() / (double) Definitions.TICS_PER_SECOND);
        }
    }

    /** Release 1.0 would leave out the monsters that are marked for multiplayer, and so have a smaller fight. */
    private Workbench.Served serveFight(String map) {
        return bench.serve("--map", map, "--god", "--multiplayer-things");
    }

    private void traffic(String scene, Workbench.Served server, Pilot.Factory pilot, double seconds) {
        try (server;
                BenchClients crowd = new BenchClients(PERIOD_MILLIS)) {
            Client client = crowd.add(bench.client(server.address(), "one", pilot));
            crowd.awaitPlay();
            NetStats before = client.stats();
            crowd.run(seconds);
            bench.report(
                    scene,
                    "downBytesPerSecond",
                    (client.stats().bytesDown() - before.bytesDown()) / seconds,
                    "upBytesPerSecond",
                    (client.stats().bytesUp() - before.bytesUp()) / seconds,
                    "oldestUpdateMillis",
                    server.process()
                            .ask("status")
                            .at("/players/0/oldestUpdateMillis")
                            .asInt());
        }
    }

    void server() {
        try (Workbench.Served server = serveFight("MAP12");
                BenchClients crowd = new BenchClients(PERIOD_MILLIS)) {
            crowd.add(bench.client(server.address(), "one", fight().repeated()));
            crowd.awaitPlay();
            crowd.run(bench.warmUpSeconds);
            double before = server.process().cpuSeconds();
            crowd.run(bench.seconds);
            bench.report(
                    "server with one client on MAP12",
                    "startSeconds",
                    server.startSeconds(),
                    "cores",
                    (server.process().cpuSeconds() - before) / bench.seconds,
                    "residentMiB",
                    server.process().residentMebibytes());
        }
    }

    void join() {
        try (Workbench.Served server = bench.serve("--map", "MAP12")) {
            join("first join of MAP12, both ends cold", server, new DoomClient(bench.library));
            join("join of MAP12, with the map", server, new DoomClient(bench.library));
            join("join of MAP12, without the map", server, new DoomClient(Library.of(null, List.of())));
        }
    }

    private void join(String scene, Workbench.Served server, ClientGame game) {
        Login login = Login.of("one", PlayerKey.generate());
        try (BenchClients crowd = new BenchClients(PERIOD_MILLIS)) {
            long start = System.nanoTime();
            Client client = crowd.add(Workbench.client(bench.dial(server.address()), login, game, Bots.idle()));
            crowd.awaitPlay();
            bench.report(
                    scene,
                    "seconds",
                    (System.nanoTime() - start) / 1e9,
                    "bytes",
                    client.stats().bytesDown());
        }
    }

    /** A bot that heads for the exit opens doors, rides lifts and takes teleporters. */
    void corrections() {
        for (String map : List.of("MAP01", "MAP03", "MAP12")) {
            try (Workbench.Served server = bench.serve("--map", map, "--no-monsters");
                    BenchClients crowd = new BenchClients(PERIOD_MILLIS)) {
                Link link = new FaultyLink(bench.dial(server.address()), Faults.lag(150, 30), System::nanoTime, 1);
                Client client = crowd.add(Workbench.client(link, Login.of("one", null), bench.game(), Bots.finish(1)));
                crowd.awaitPlay();
                crowd.run(2 * bench.seconds);
                NetStats stats = client.stats();
                bench.report(
                        "150 ms round trip and 30 ms jitter on " + map,
                        "commands",
                        stats.commands(),
                        "corrections",
                        stats.corrections(),
                        "percent",
                        100.0 * stats.corrections() / stats.commands());
            }
        }
    }

    void stall() {
        try (Workbench.Served server = bench.serve("--map", "MAP12", "--god", "--wake");
                BenchClients crowd = new BenchClients(PERIOD_MILLIS)) {
            Client stalled = crowd.add(bench.client(server.address(), "stalled", Bots.roam(1)));
            Client other = crowd.add(bench.client(server.address(), "other", Bots.roam(2)));
            crowd.awaitPlay();
            crowd.run(bench.warmUpSeconds);
            crowd.setResting(stalled, true);
            long frames = other.stats().frames();
            crowd.run(STALL_SECONDS);
            double framesPerSecond = (other.stats().frames() - frames) / (double) STALL_SECONDS;
            int queued = server.process()
                    .ask("status")
                    .path("players")
                    .valueStream()
                    .filter(player -> player.path("name").asText().equals("stalled"))
                    .mapToInt(player -> player.path("queuedBytes").asInt())
                    .sum();
            crowd.setResting(stalled, false);
            double seconds = crowd.runUntil(
                    () -> stalled.mirror().moment().equals(atFrameOf(other, stalled))
                            && Differences.between(
                                            other.mirror().world(),
                                            stalled.mirror().world(),
                                            Reference.NONE)
                                    .isEmpty(),
                    STALL_SECONDS);
            bench.report(
                    "one client stops reading for 5 s",
                    "othersFramesPerSecond",
                    framesPerSecond,
                    "queuedBytes",
                    queued,
                    "secondsToCurrent",
                    seconds);
        }
    }

    private static Moment atFrameOf(Client leader, Client follower) {
        Moment ahead = leader.mirror().moment();
        return new Moment(ahead.frame(), ahead.tic(), follower.mirror().moment().acknowledged(), ahead.paused());
    }
}
