package doppel.cli.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.cli.Background;
import doppel.cli.Doppel;
import doppel.client.connection.Client;
import doppel.client.connection.ConnectionState;
import doppel.client.finding.RoomRoute;
import doppel.common.doom.bots.Bots;
import doppel.common.link.Address;
import doppel.common.link.Link;
import doppel.common.migration.Dialer;
import doppel.common.socket.ServerTrust;
import doppel.common.state.Gathering;
import doppel.common.state.Seat;
import doppel.common.state.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Hosts in processes of their own, lost by real signals. {@code doppel bench migration} keeps the time. */
class HostLossTest {
    private static final int BOTS = 8;

    @RegisterExtension
    final Party party = new Party();

    private final Successions successions = new Successions();
    private final List<Client> bots = new ArrayList<>();

    @TempDir
    Path home;

    private Doppel.Running serve(String flags) throws IOException {
        String line =
                "serve --iwad builtin --bind 127.0.0.1 --port 0 --no-lan --migration --mode deathmatch --no-exit --password x ";
        return new Doppel(home.resolve("host")).start((Object[]) (line + flags).split(" "));
    }

    private static Object[] standby(Address host, String name) {
        return ("bots " + host + " --password x --will-host --behaviour fight --name " + name).split(" ");
    }

    private void addBots(Address host, int count) {
        RoomRoute destination = RoomRoute.at(party.network, host, ServerTrust.ANYONE);
        Dialer dialer = destination.dialer();
        for (int number = 0; number < count; number++) {
            UnaryOperator<Link> tap = number == 0 ? successions::watch : link -> link;
            Client bot =
                    party.connect(tap.apply(destination.server().dial()), Party.login("bot" + number, "", "x", false));
            bot.followGame(destination.home(), contact -> tap.apply(dialer.dial(contact)));
            bot.steerWith(Bots.fight(number));
            bots.add(bot);
        }
    }

    private World world() {
        return bots.get(0).mirror().world();
    }

    /** Waits until so many play under the host of that term, so many stand by for it, and the game goes on. */
    private void awaitPlay(int term, int players, int standbys) {
        party.until(() -> {
            bots.forEach(
                    bot -> assertThat(bot.state().isOver()).as(bot.reason()).isFalse());
            return bots.stream()
                            .allMatch(bot -> bot.state() == ConnectionState.IN_PLAY
                                    && bot.stats().migrations() >= term)
                    && Seat.in(world()).stream().filter(Seat::isPresent).count() == players
                    && successions.last().term() == term
                    && successions.last().standbys().size() == standbys;
        });
        awaitTics(10);
    }

    private void awaitTics(int count) {
        int tic = world().tic();
        party.until(() -> world().tic() > tic + count);
    }

    private String hostsName() {
        return Seat.in(world()).find(Gathering.of(world()).orElseThrow().host()).name();
    }

    private void kill(Doppel.Running host) {
        int tic = world().tic();
        int migrations = bots.get(0).stats().migrations();
        host.close();
        party.until(() ->
                bots.get(0).stats().migrations() > migrations && bots.get(0).state() == ConnectionState.IN_PLAY);
        assertThat(world().tic()).as("the world is not set back by a second").isGreaterThan(tic - 35);
    }

    @Test
    void playGoesOnWhenTheHostIsKilledAndThenTheNext() throws IOException {
        try (Doppel.Running host = serve("--tls")) {
            Address address = Address.parse(host.next().path("listening").asText());
            try (Doppel.Running first = new Doppel(home.resolve("a")).start(standby(address, "a"))) {
                addBots(address, BOTS - 2);
                awaitPlay(0, BOTS - 1, 1);
                Background last = new Doppel(home.resolve("b")).startHere(standby(address, "b"));
                try (last) {
                    awaitPlay(0, BOTS, 2);
                    // So that a world which went back to a standby's first replica would be seen to.
                    awaitTics(35);
                    List<Integer> seats =
                            bots.stream().map(bot -> bot.mirror().seat()).toList();

                    kill(host);
                    awaitPlay(1, BOTS, 1);
                    assertThat(hostsName()).isEqualTo("a1");

                    kill(first);
                    awaitPlay(2, BOTS - 1, 0);
                    assertThat(hostsName()).isEqualTo("b1");
                    assertThat(bots).extracting(bot -> bot.mirror().seat()).isEqualTo(seats);
                }
                assertThat(last.next().path("migrations").asInt()).isGreaterThanOrEqualTo(2);
                assertThat(last.status()).as(last.errors()).isZero();
            }
        }
    }

    @Test
    @SuppressWarnings("try") // The standby runs for as long as it is open.
    void aHostThatWasStoppedTakesTheNewerGameBackWhenItWakes() throws IOException {
        try (Doppel.Running host = serve("")) {
            Address address = Address.parse(host.next().path("listening").asText());
            try (Background standby = new Doppel(home.resolve("a")).startHere(standby(address, "a"))) {
                addBots(address, BOTS - 1);
                awaitPlay(0, BOTS, 1);

                host.signal("STOP");
                awaitPlay(1, BOTS, 0);
                awaitTics(70);
                int tic = world().tic();
                host.signal("CONT");

                party.until(() -> bots.stream().allMatch(bot -> bot.stats().migrations() == 2));
                awaitPlay(0, BOTS, 1);
                assertThat(world().tic()).isGreaterThan(tic);
                assertThat(host.ask("status").path("players")).hasSize(BOTS);
            }
        }
    }
}
