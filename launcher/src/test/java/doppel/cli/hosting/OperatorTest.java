package doppel.cli.hosting;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.cli.Doppel;
import doppel.cli.net.Testbed;
import doppel.cli.process.Home;
import doppel.client.connection.Client;
import doppel.client.connection.ConnectionState;
import doppel.client.connection.Login;
import doppel.common.Versions;
import doppel.common.archive.SaveFolder;
import doppel.common.identity.PlayerKey;
import doppel.common.link.Address;
import doppel.common.link.Faults;
import doppel.common.link.Link;
import doppel.common.mirror.Mirror;
import doppel.common.socket.Links;
import doppel.common.state.Chat;
import doppel.common.state.Event;
import doppel.common.web.WebSockets;
import doppel.common.wire.JsonText;
import doppel.common.wire.Packet;
import doppel.common.wire.Service;
import doppel.server.admin.AdminHandler;
import doppel.server.admin.Console;
import doppel.server.game.RoomSettings;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** What an operator uses: the remote console, the HTTP port, the log and the signal to stop. */
class OperatorTest {
    @RegisterExtension
    final Party party = new Party();

    @TempDir
    Path home;

    static String get(Daemon server, String path) {
        try (InputStream in = URI.create(
                        "http://" + server.greeting.path("http").asText() + path)
                .toURL()
                .openStream()) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static double metric(Daemon server, String name) {
        return get(server, "/metrics")
                .lines()
                .filter(line -> line.startsWith(name + " "))
                .mapToDouble(line -> Double.parseDouble(line.substring(name.length())))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void onlyListedKeysAndTheServersOwnUserGiveOrders() throws IOException {
        Doppel admin = new Doppel(home.resolve("admin's"));
        String key = admin.run("admin", "--show-key").out().strip();
        try (Daemon server = Daemon.serve(home, "--tls", "--admin-key", key)) {
            Doppel.Result refused = new Doppel(home.resolve("stranger")).run("admin", server.address, "quit");
            assertThat(refused.status()).isOne();
            assertThat(refused.err()).contains("not an admin's");

            assertThat(admin.run("admin", server.address, "open", "duel", "map=MAP02")
                            .out())
                    .contains("opened duel");
            assertThat(admin.run("admin", server.address, "--room", "duel", "status", "--json")
                            .json()
                            .path("map")
                            .asText())
                    .isEqualTo("MAP02");
            assertThat(admin.run("admin", server.address, "kick", "nobody", "--json")
                            .out())
                    .contains("\"error\"", "nobody");

            assertThat(new Doppel(home).run("admin", server.address, "quit").out())
                    .contains("stopping");
            assertThat(server.awaitExit()).isZero();
        }
    }

    @Test
    void theConsoleRecordsADemoAndNeverOverOne() throws IOException {
        try (Daemon server = Daemon.serve(home)) {
            Client ann = party.join(server.address, "Ann");
            String demo = server.ask("record final").path("file").asText();
            int tic = ann.mirror().world().tic();
            party.until(() -> ann.mirror().world().tic() > tic + 10);
            server.ask("record off");

            assertThat(new Doppel(home)
                            .run("info", demo, "--json")
                            .json()
                            .path("complete")
                            .asBoolean())
                    .isTrue();
            assertThat(server.ask("record final").path("error").asText()).contains("exists already");
            assertThat(server.ask("record ../final").path("error").asText()).contains("cannot be a file's name");
        }
    }

    @Test
    void anOrderSignedForAnotherCertificateIsRefused() throws IOException {
        PlayerKey key = Home.at(home).adminKey();
        try (Daemon server = Daemon.serve(home, "--tls");
                Link link = party.network.connect(server.address)) {
            Service.Order order = new Service.Order(Versions.PROTOCOL, key.publicKey(), "quit");
            Links.send(link, order.encode());
            byte[] nonce = ((Packet.Challenge) Packet.decode(Links.next(link))).nonce();
            Links.send(link, new Packet.Proof(key.sign(order.toSign(nonce, "0".repeat(64))), new byte[0]).encode());
            assertThat(Packet.decode(Links.next(link))).isInstanceOf(Packet.Goodbye.class);
        }
    }

    @Test
    void anOrderFromAfarNeedsTls() {
        Testbed bed = Testbed.ofDots(0, RoomSettings.DEFAULT, home);
        Console console = new Console(bed.server, setting -> bed.room.game(), () -> {});
        bed.server.requests().serve(Service.Order.class, new AdminHandler(console, key -> true, Runnable::run)::open);
        Link link = bed.network.connect(bed.server::accept, Faults.NONE);
        Links.send(
                link, new Service.Order(Versions.PROTOCOL, PlayerKey.generate().publicKey(), "quit").encode());
        assertThat(((Packet.Goodbye) RoomsTest.answer(bed, link)).reason()).contains("only over TLS");
    }

    @Test
    void theHttpPortTellsOfTheRoomsAndTakesPlayers() throws IOException {
        try (Daemon server = Daemon.serve(home, "--http", 0, "--server-name", "Attic", "--info", "region=EU")) {
            server.ask("open private password=x");
            URI play = URI.create("http://" + server.greeting.path("http").asText() + WebSockets.PLAY);
            party.settle(party.connect(WebSockets.link(party.network, play), Testbed.login("\"Ann\\")));
            Party.assertEnded(
                    party.settle(party.connect(
                            WebSockets.link(party.network, play), Party.login("Bob", "private", "y", false))),
                    ConnectionState.DENIED,
                    "password is wrong");
            party.apply(server.address, Party.login("Bob", "private", "x", false));
            party.until(() -> metric(server, "doppel_players{room=\"private\"}") == 1
                    && metric(server, "doppel_players{room=\"main\"}") == 1);

            assertThat(server.ask("rooms").findValuesAsText("playerCount")).containsExactly("1", "1");
            assertThat(get(server, "/healthz")).isEqualTo("ok\n");
            String status = get(server, "/status.json");
            JsonNode rooms = JsonText.read(status).path("rooms");
            assertThat(rooms.at("/0/players/0/name").asText()).isEqualTo("\"Ann\\");
            assertThat(rooms.at("/0/data/region").asText()).isEqualTo("EU");
            assertThat(rooms.at("/1/playerCount").asInt()).isOne();
            assertThat(status).contains("Attic").doesNotContain("Bob", "127.0.0.1");
            assertThat(metric(server, "doppel_refusals_total{cause=\"denied\"}"))
                    .isOne();
            assertThat(get(server, "/metrics").lines())
                    .allMatch(line -> line.matches(
                            "# HELP \\w+ .+|# TYPE \\w+ (gauge|counter)|[a-z_0-9]+(\\{[a-z]+=\"[^\"]*\"})? [-\\d.E]+"));
        }
    }

    @Test
    void sigtermSavesAndTellsThePlayersWhoCannotForgeTheLog() throws IOException {
        String forgery = "\n12:00:00 INFO forged\u001b[2J\u009b\u2028";
        try (Doppel.Running server =
                new Doppel(home).start("serve", "--iwad", "builtin", "--bind", "127.0.0.1", "--port", 0, "--no-lan")) {
            Address address = Address.parse(server.next().path("listening").asText());
            Client ann = party.apply(address, Login.of("A" + forgery, null));
            List<String> chat = new ArrayList<>();
            ann.mirror().addListener(new Mirror.Listener() {
                @Override
                public void event(Event event) {
                    if (event.is(Chat.LAYOUT)) {
                        chat.add(Chat.of(event).text());
                    }
                }
            });
            try (Link raw = party.network.connect(address)) {
                Links.send(
                        raw,
                        new Packet.Hello(Versions.PROTOCOL, "", "", "B" + forgery, new byte[0], false, "").encode());
                Links.next(raw);
                Links.send(raw, new Packet.Proof(new byte[0], new byte[0]).encode());
                Links.next(raw);
                Links.send(raw, new Packet.Say("hi" + forgery).encode());
                Links.send(raw, new Packet.Goodbye(Packet.Goodbye.Cause.FAILED, forgery).encode());
                party.until(() -> raw.poll() == null && raw.ended() != null);
            }
            ann.say("last");
            party.until(() -> chat.contains("last"));

            server.terminate();
            party.until(() -> ann.state().isOver());
            Party.assertEnded(ann, ConnectionState.DISCONNECTED, "the server is shutting down");
            assertThat(server.status()).isZero();
        }
        assertThat(new SaveFolder(home.resolve("saves")).list()).hasSize(1);
        try (Stream<Path> files = Files.list(home)) {
            String log = Files.readString(files.filter(file -> file.toString().endsWith(".log"))
                    .findFirst()
                    .orElseThrow());
            assertThat(log).contains("forged").doesNotContain("\u001b", "\u009b", "\u2028", "\n12:00:00 INFO forged");
        }
    }
}
