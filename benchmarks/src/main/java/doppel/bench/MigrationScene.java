package doppel.bench;

import doppel.client.connection.Client;
import doppel.client.connection.ConnectionState;
import doppel.client.connection.Login;
import doppel.client.finding.RoomRoute;
import doppel.common.DoppelException;
import doppel.common.doom.bots.Bots;
import doppel.common.identity.PlayerKey;
import doppel.common.link.Address;
import doppel.common.socket.Network;
import doppel.common.socket.ServerTrust;
import doppel.common.state.Gathering;
import doppel.common.state.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/**
 * How long play stands still when its host is stopped or lost. The host and each standby are processes of their own; the other bots,
 * eight in all with the standbys, are in this one and keep the time.
 */
record MigrationScene(Workbench bench) {
    private static final int BOTS = 8;
    private static final int STANDBYS = 3;
    private static final double PATIENCE_SECONDS = 30;
    private static final double SETTLE_SECONDS = 5;

    void run() {
        moveToDedicatedStandby();
        loseThreeHosts();
    }

    private void moveToDedicatedStandby() {
        try (Workbench.Served server = bench.serve("--mode", "deathmatch", "--no-exit");
                Workbench.Served spare =
                        bench.serve("--standby-for", server.address().toString());
                Network network = new Network();
                BenchClients crowd = new BenchClients(7)) {
            join(crowd, BOTS, RoomRoute.at(network, server.address(), ServerTrust.ANYONE));
            crowd.runUntil(() -> spare.process().hasLogged("standing by for room"), PATIENCE_SECONDS);
            crowd.run(bench.warmUpSeconds);
            lose("a server with a dedicated standby", "SIGTERM", server.process(), crowd);
        }
    }

    private void join(BenchClients crowd, int count, RoomRoute route) {
        for (int bot = BOTS - count; bot < BOTS; bot++) {
            Login login = Login.of("bot" + bot, PlayerKey.generate());
            crowd.add(Workbench.client(route.server().dial(), login, bench.game(), Bots.fight(bot)))
                    .followGame(route.home(), route.dialer());
        }
        crowd.awaitPlay();
    }

    private void loseThreeHosts() {
        List<Child> hosts = new ArrayList<>();
        try (Workbench.Served server = bench.serve("--migration", "--mode", "deathmatch", "--no-exit");
                Network network = new Network();
                BenchClients crowd = new BenchClients(7)) {
            hosts.add(server.process());
            join(crowd, BOTS - STANDBYS, RoomRoute.at(network, server.address(), ServerTrust.ANYONE));
            while (hosts.size() <= STANDBYS) {
                hosts.add(standby(server.address(), hosts.size()));
                awaitPlayers(crowd, BOTS - STANDBYS + hosts.size() - 1);
            }
            crowd.run(bench.warmUpSeconds);
            lose("host 1", "SIGKILL", server.process(), crowd);
            lose("host 2", "SIGKILL", hostOf(crowd, hosts), crowd);
            lose("host 3", "SIGSTOP", hostOf(crowd, hosts), crowd);
        } finally {
            hosts.forEach(Child::close);
        }
    }

    private Child standby(Address server, int number) {
        return bench.start(List.of(
                "bots", server.toString(), "--will-host", "--behaviour", "fight", "--name", "standby" + number + "-"));
    }

    private static void awaitPlayers(BenchClients crowd, int count) {
        crowd.runUntil(() -> present(crowd).count() == count, PATIENCE_SECONDS);
    }

    private static Stream<Seat> present(BenchClients crowd) {
        return Seat.in(crowd.clients().get(0).mirror().world()).stream().filter(Seat::isPresent);
    }

    private void lose(String who, String signal, Child host, BenchClients crowd) {
        Client watched = crowd.clients().get(0);
        int migrations = watched.stats().migrations();
        AtomicInteger lastTic = new AtomicInteger();
        long signalled = System.nanoTime();
        host.signal(signal.substring("SIG".length()));
        crowd.runUntil(
                () -> {
                    if (watched.stats().migrations() == migrations) {
                        lastTic.set(watched.mirror().world().tic());
                    }
                    return crowd.clients().stream()
                            .allMatch(bot ->
                                    bot.stats().migrations() > migrations && bot.state() == ConnectionState.IN_PLAY);
                },
                PATIENCE_SECONDS);
        double gap = (System.nanoTime() - signalled) / 1e9;
        int resumedTic = watched.mirror().world().tic();
        if (signal.equals("SIGSTOP")) {
            host.signal("CONT");
        }
        crowd.run(SETTLE_SECONDS);
        bench.report(
                BOTS + " bots, " + who + " gets " + signal,
                "secondsToPlay",
                gap,
                "ticsSetBack",
                Math.max(0, lastTic.get() - resumedTic),
                "dropped",
                crowd.dropped(),
                "playersAfter",
                present(crowd).count());
    }

    private static Child hostOf(BenchClients crowd, List<Child> hosts) {
        int hostSeat = Gathering.of(crowd.clients().get(0).mirror().world())
                .orElseThrow()
                .host();
        String name = present(crowd)
                .filter(seat -> seat.reference() == hostSeat)
                .map(Seat::name)
                .findFirst()
                .orElseThrow(() -> new DoppelException("no standby has taken the game over"));
        return hosts.get(Integer.parseInt(name.replaceAll("standby(\\d+)-.*", "$1")));
    }
}
