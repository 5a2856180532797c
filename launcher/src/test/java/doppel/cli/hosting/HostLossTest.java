package doppel.cli.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.cli.Doppel;
import doppel.client.connection.Client;
import doppel.client.connection.ConnectionState;
import doppel.client.finding.Destination;
import doppel.common.Needs;
import doppel.common.doom.bots.Bots;
import doppel.common.link.Address;
import doppel.common.socket.Trust;
import doppel.common.state.Gathering;
import doppel.common.state.Seat;
import doppel.common.state.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Hosts and standbys in processes of their own, lost by real signals. {@code doppel bench migration} keeps the time. */
class HostLossTest {
    @RegisterExtension
    final Party party = new Party();

    private final Map<String, Doppel.Running> processes = new HashMap<>();
    private final List<Client> bots = new ArrayList<>();

    @TempDir
    Path home;

    @AfterEach
    void stop() {
        processes.values().forEach(Doppel.Running::close);
    }

    /** Eight bots that fight, some of them standbys. */
    private void start(int standbys, String... flags) throws IOException {
        String serve =
                "serve --iwad builtin --bind 127.0.0.1 --port 0 --no-lan --migration --mode deathmatch --no-exit --password x";
        Doppel.Running host = new Doppel(home.resolve("host"))
                .start(Stream.concat(Stream.of(serve.split(" ")), Stream.of(flags))
                        .toArray());
        processes.put("", host);
        Address address = Address.parse(host.next().path("listening").asText());
        for (String name : List.of("a", "b").subList(0, standbys)) {
            processes.put(
                    name + "1",
                    new Doppel(home.resolve(name))
                            .start(
                                    "bots",
                                    address,
                                    "--name",
                                    name,
                                    "--password",
                                    "x",
                                    "--will-host",
                                    "--behaviour",
                                    "fight"));
        }
        for (int number = standbys; number < 8; number++) {
            Client bot = party.follow(
                    Destination.at(party.network, address, Trust.ANYONE), Party.login("bot" + number, "", "x", false));
            bot.steerWith(Bots.fight(number));
            bots.add(party.settle(bot));
        }
        awaitPlay(0, 8);
    }

    private World world() {
        return bots.get(0).mirror().world();
    }

    /** Waits until so many play after so many moves, and then long enough for the standbys to have their replicas. */
    private void awaitPlay(int migrations, int players) {
        party.until(() -> {
            bots.forEach(
                    bot -> assertThat(bot.state().isOver()).as(bot.reason()).isFalse());
            return bots.stream()
                            .allMatch(bot -> bot.state() == ConnectionState.IN_PLAY
                                    && bot.stats().migrations() >= migrations)
                    && Seat.in(world()).stream().filter(Seat::isPresent).count() == players;
        });
        int tic = world().tic();
        party.until(() -> world().tic() > tic + 4 * 35);
    }

    private Doppel.Running host() {
        Seat seat = Seat.in(world()).find(Gathering.of(world()).orElseThrow().host());
        return processes.get(seat == null ? "" : seat.name());
    }

    private static void signal(Doppel.Running process, String name) throws IOException {
        new ProcessBuilder(
                        Needs.program("sh").toString(),
                        "-c",
                        "kill -" + name + " " + process.process().pid())
                .start()
                .onExit()
                .join();
    }

    @Test
    void playGoesOnWhenTheHostIsKilledAndThenTheNext() throws IOException {
        start(2, "--tls");
        List<Integer> seats = bots.stream().map(bot -> bot.mirror().seat()).toList();

        for (int loss = 1; loss <= 2; loss++) {
            int tic = world().tic();
            int migrations = bots.get(0).stats().migrations();
            host().close();
            party.until(() ->
                    bots.get(0).stats().migrations() > migrations && bots.get(0).state() == ConnectionState.IN_PLAY);
            assertThat(world().tic()).isGreaterThan(tic - 35);
            awaitPlay(loss, 9 - loss);
        }

        assertThat(bots).extracting(bot -> bot.mirror().seat()).isEqualTo(seats);
        Doppel.Running last = host();
        last.terminate();
        assertThat(last.next().path("migrations").asInt()).isGreaterThanOrEqualTo(2);
        assertThat(last.status()).isZero();
    }

    @Test
    void aHostThatWasStoppedStepsDownWhenItWakes() throws IOException {
        start(1);
        Doppel.Running first = host();

        signal(first, "STOP");
        awaitPlay(1, 8);
        signal(first, "CONT");

        party.until(() -> !first.process().isAlive());
        assertThat(first.status()).isZero();
        awaitPlay(1, 8);
        assertThat(host()).isSameAs(processes.get("a1"));
    }
}
