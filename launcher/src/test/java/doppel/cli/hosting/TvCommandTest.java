package doppel.cli.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.cli.Doppel;
import doppel.cli.net.Testbed;
import doppel.cli.process.Home;
import doppel.client.connection.Client;
import doppel.client.playback.TvPlayer;
import doppel.common.doom.bots.Bots;
import doppel.common.link.Address;
import doppel.common.mirror.Differences;
import doppel.common.state.Seat;
import doppel.common.state.World;
import doppel.common.wire.JsonText;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** {@code doppel tv}, over real sockets. */
class TvCommandTest {
    @RegisterExtension
    final Party party = new Party();

    @TempDir
    Path home;

    private Daemon relay(Address source, Object... flags) throws IOException {
        return Daemon.of(home, "tv " + source + " --no-lan", flags);
    }

    private static JsonNode firstRoom(Daemon relay) throws IOException {
        try (InputStream in = URI.create("http://" + relay.greeting.path("http").asText() + "/status.json")
                .toURL()
                .openStream()) {
            return JsonText.read(in.readAllBytes()).at("/rooms/0");
        }
    }

    @Test
    void aChainIsWatchedRewoundListedAndRecorded() throws IOException {
        Path demo = home.resolve("tv.demo.zip");
        try (Daemon lobby = Daemon.of(home, "lobby");
                Daemon server = Daemon.serve(home, "--password", "players-only")) {
            String url = "http://" + lobby.address;
            party.apply(server.address, Testbed.login("Ann").withPassword("players-only"))
                    .steerWith(Bots.roam(1));
            try (Daemon first = relay(server.address, "--delay", 1, "--record", demo);
                    Daemon second = relay(first.address, "--http", 0, "--lobby", url)) {
                Client vic = party.join(second.address, "Vic");
                TvPlayer tv = new TvPlayer(vic, vic.tv().orElseThrow());
                int start = tv.lastFrame();
                World seen = tv.mirror().world().copy();
                assertThat(server.ask("status").path("tic").asInt() - start).isGreaterThanOrEqualTo(30);
                assertThat(server.players("main")).containsExactly("Ann");

                server.ask("map MAP02");
                until(tv, () -> tv.mirror().setting().map().equals("MAP02") && tv.canRewind());
                tv.setPaused(true);
                tv.seek(start);
                until(tv, () -> !tv.isSeeking());
                assertThat(tv.mirror().world().tic()).isEqualTo(seen.tic());
                assertThat(Differences.between(
                                seen, tv.mirror().world(), Seat.in(seen).get(0).reference()))
                        .isEmpty();

                assertThat(firstRoom(second).at("/players/0/name").asText()).isEqualTo("Ann");
                assertThat(firstRoom(second).at("/data/viewers").asInt()).isOne();
                assertThat(first.ask("status").path("relays").asInt()).isOne();
                String code = firstRoom(second).path("code").asText();
                party.until(() -> new Doppel(home)
                        .run("servers", "--lobby", url, "--no-lan", "--json")
                        .out()
                        .contains(code));

                assertThat(second.ask("map MAP03").path("error").asText()).contains("there is no command");
                second.ask("kick Vic");
                party.until(() -> vic.state().isOver());
                assertThat(vic.reason()).contains("kicked");
            }
        }
        assertThat(new Doppel(home).run("verify", demo).status()).isZero();
    }

    private void until(TvPlayer tv, BooleanSupplier condition) {
        party.until(() -> {
            tv.update(System.nanoTime());
            return condition.getAsBoolean();
        });
    }

    @Test
    void aRelayThatDistrustsItsServerNamesACommandThatLetsItGoOn() throws IOException {
        Doppel doppel = new Doppel(home);
        try (Daemon server = Daemon.serve(home)) {
            Home.at(home).knownServers().accept(server.address, "ab".repeat(32));
            try (Doppel.Running relay =
                    doppel.start("tv", server.address, "--bind", "127.0.0.1", "--port", 0, "--no-lan")) {
                String advice = "admin " + server.address + " status --accept-certificate";
                party.until(() -> relay.errors().contains("doppel " + advice));
                assertThat(relay.errors()).doesNotContain("watching the game");

                assertThat(doppel.run((Object[]) advice.split(" ")).status()).isZero();

                party.until(() -> relay.errors().contains("watching the game"));
            }
        }
    }

    @Test
    void anotherUsersRelayIsToldWhatTheServerLacks() throws IOException {
        try (Daemon server = Daemon.serve(home)) {
            Doppel.Result result = new Doppel(home.resolve("other"))
                    .run("tv", server.address, "--bind", "127.0.0.1", "--port", 0, "--no-lan");

            assertThat(result.status()).isOne();
            assertThat(result.err()).contains("refuses this relay", "--admin-key");
        }
    }
}
