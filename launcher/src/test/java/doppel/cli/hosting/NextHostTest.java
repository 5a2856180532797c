package doppel.cli.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.cli.Background;
import doppel.cli.Doppel;
import doppel.cli.process.Home;
import doppel.client.connection.Client;
import doppel.client.connection.ConnectionState;
import doppel.client.finding.LobbyClient;
import doppel.client.finding.RoomRoute;
import doppel.common.link.Address;
import doppel.common.lobby.LobbyUrl;
import doppel.common.socket.ServerTrust;
import doppel.common.wire.Migration;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** What the next host is, on real sockets: a dedicated standby, or a willing player. */
class NextHostTest {
    @RegisterExtension
    final Party party = new Party();

    private final Successions successions = new Successions();

    @TempDir
    Path folder;

    private Client follow(Address server, String name, String room, String password, Successions orders) {
        RoomRoute route = RoomRoute.at(party.network, server, ServerTrust.ANYONE);
        Client client = party.connect(orders.watch(route.server().dial()), Party.login(name, room, password, false));
        client.followGame(route.home(), route.dialer());
        return party.settle(client);
    }

    /** In a process of its own, for its log. */
    private static Doppel.Running startStandby(Path home, Daemon server) throws IOException {
        return new Doppel(home).start((Object[])
                ("serve --iwad builtin --bind 127.0.0.1 --port 0 --no-lan --standby-for " + server.address).split(" "));
    }

    private void awaitMoved(Client... clients) {
        party.until(() -> Stream.of(clients)
                .allMatch(client -> client.state().isOver()
                        || (client.stats().migrations() == 1 && client.state() == ConnectionState.IN_PLAY)));
        assertThat(clients).extracting(Client::state).containsOnly(ConnectionState.IN_PLAY);
    }

    @Test
    void sigtermMovesEveryRoomToADedicatedStandby() throws IOException {
        Path spareHome = folder.resolve("spare");
        String key = new Doppel(spareHome)
                .run("admin", "--show-key", "--json")
                .json()
                .path("key")
                .asText();
        Daemon first = Daemon.serve(folder.resolve("first"), "--tls", "--admin-key", key, "--info", "region=EU");
        Path results = folder.resolve("results.jsonl");
        Path demos = folder.resolve("demos");
        try (Daemon spare = Daemon.serve(
                spareHome, "--tls", "--standby-for", first.address, "--results", results, "--match-demos", demos)) {
            Successions duel = new Successions();
            Client ann;
            Client bob;
            JsonNode before;
            try (first) {
                first.ask("open duel map=MAP02 password=x max-players=2");
                ann = follow(first.address, "Ann", "", "", successions);
                bob = follow(first.address, "Bob", "duel", "x", duel);
                party.until(() -> !successions.last().standbys().isEmpty()
                        && !duel.last().standbys().isEmpty());
                before = first.ask("rooms");
            }

            awaitMoved(ann, bob);

            JsonNode after = spare.ask("rooms");
            for (String field : List.of("name", "code", "map", "maxPlayers", "password", "region")) {
                assertThat(after.findValuesAsText(field))
                        .isNotEmpty()
                        .containsExactlyInAnyOrderElementsOf(before.findValuesAsText(field));
            }
            assertThat(spare.players("duel")).containsExactly("Bob");
            assertThat(spare.ask("open more").has("code")).isTrue();
            assertThat(results).exists();
            party.until(() -> Stream.ofNullable(demos.toFile().list())
                    .flatMap(Stream::of)
                    .anyMatch(name -> name.endsWith("-duel-MAP02.demo.zip")));
            spare.ask("map MAP03");
            spare.ask("save moved");
        }
        try (Daemon resumed = Daemon.serve(spareHome, "--resume")) {
            assertThat(resumed.code("main")).isEqualTo(first.code("main"));
            assertThat(resumed.ask("status").path("map").asText()).isEqualTo("MAP03");
        }
    }

    @Test
    void theLogsSayWhereAGameAndItsRecordingHaveGone() throws IOException {
        Path home = folder.resolve("home");
        try (Daemon first = Daemon.serve(home, "--record", folder.resolve("first.demo.zip"));
                Doppel.Running spare = startStandby(home, first);
                Doppel.Running relay =
                        new Doppel(home).start("tv", first.address, "--bind", "127.0.0.1", "--port", 0, "--no-lan")) {
            int port = Address.parse(spare.next().path("listening").asText()).port();
            follow(first.address, "Ann", "", "", successions);
            party.until(() ->
                    !successions.last().standbys().isEmpty() && relay.errors().contains("showing"));

            first.ask("handover");

            party.until(() -> relay.errors().contains("watching the game at 127.0.0.1, port " + port)
                    && spare.errors()
                            .contains("goes on in " + Home.at(home).demos().resolve("auto-1.demo.zip")));
            assertThat(spare.errors()).contains("hosting room main here");
            assertThat(relay.errors()).doesNotContain("no game to show");
        }
    }

    @Test
    void aStandbyWithoutAnAdminsKeyIsToldWhatToDoAndGetsNothing() throws IOException {
        try (Daemon first = Daemon.serve(folder.resolve("first"));
                Doppel.Running spare = startStandby(folder.resolve("spare"), first)) {
            assertThat(spare.next().has("listening")).isTrue();
            party.until(() -> spare.errors().contains("give the server --admin-key"));

            assertThat(first.ask("handover").path("error").asText()).contains("nobody");
        }
    }

    @Test
    void aStandbyThatWouldTakeAGameOutOfTlsSaysSo() throws IOException {
        Path home = folder.resolve("home");
        try (Daemon first = Daemon.serve(home, "--tls");
                Doppel.Running spare = startStandby(home, first)) {
            party.until(() -> spare.errors().contains("standing by for room main"));

            assertThat(spare.errors()).contains("give this standby --tls");
        }
    }

    @Test
    void aStandbyIsHandedNoGameWhoseModeItLacks() throws IOException {
        Path home = folder.resolve("home");
        Path plugin = folder.resolve("instagib.jar");
        ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(System.out, System.err, "cf", plugin.toString(), "-C", "../examples/instagib/target/classes", ".");
        try (Daemon first = Daemon.serve(home, "--plugin", plugin, "--mode", "instagib");
                Doppel.Running spare = startStandby(home, first)) {
            Client ann = follow(first.address, "Ann", "", "", successions);
            party.until(() -> spare.errors().contains("--plugin with the jar"));
            assertThat(first.ask("handover").path("error").asText()).contains("nobody");

            first.ask("set mode coop");
            first.ask("restart");
            party.until(() -> !successions.last().standbys().isEmpty());

            first.ask("set mode instagib");
            first.ask("restart");
            party.until(() -> successions.last().standbys().isEmpty());
            assertThat(first.ask("handover").path("error").asText()).contains("nobody");
            assertThat(ann.state().isOver()).isFalse();
        }
    }

    @Test
    @SuppressWarnings("try") // The standby runs for as long as it is open.
    void aPlayerWhoTakesOverHasTheCodeDownloadsAConsoleAndARecording() throws IOException {
        Path patch = Files.writeString(
                folder.resolve("tough.deh"), "Patch File for DeHackEd v3.0\n\nThing 2\nHit points = 99\n");
        Path annsHome = folder.resolve("ann");
        try (Daemon lobby = Daemon.of(folder.resolve("lobby"), "lobby");
                Daemon first = Daemon.serve(
                        folder.resolve("first"),
                        "--no-lan",
                        "--migration",
                        "--file",
                        patch,
                        "--lobby",
                        lobby.address,
                        "--record",
                        folder.resolve("first.demo.zip"));
                Background ann = new Doppel(annsHome)
                        .startHere(
                                "bots",
                                first.address,
                                "--download",
                                "--will-host",
                                "--host-bind",
                                "127.0.0.2",
                                "--lobby",
                                lobby.address)) {
            Client bob = follow(first.address, "Bob", "", "", successions);
            party.until(() -> !successions.last().standbys().isEmpty());
            Migration.Contact next = successions.last().standbys().get(0);
            assertThat(next.host()).isEqualTo("127.0.0.2");
            Address address = new Address(next.host(), next.port());

            first.ask("handover");
            awaitMoved(bob);

            LobbyClient listings = new LobbyClient(party.network, LobbyUrl.parse(lobby.address.toString()));
            party.until(() -> listings.list("").stream()
                    .anyMatch(found -> found.address().port() == next.port()
                            && found.room().code().equals(first.code("main"))));
            assertThat(party.remote(address).files("", "").offered()).hasSize(1);
            assertThat(new Doppel(annsHome)
                            .run("admin", address, "status", "--json")
                            .json()
                            .findValuesAsText("name"))
                    .contains("Bob");
        }
        assertThat(new Doppel(annsHome)
                        .run("verify", Home.at(annsHome).demos().resolve("auto-1.demo.zip"))
                        .status())
                .isZero();
    }
}
