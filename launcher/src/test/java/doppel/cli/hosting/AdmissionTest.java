package doppel.cli.hosting;

import static doppel.cli.hosting.Party.assertEnded;
import static doppel.cli.hosting.Party.login;
import static doppel.client.connection.ConnectionState.CONNECTED;
import static doppel.client.connection.ConnectionState.CONNECTING;
import static doppel.client.connection.ConnectionState.DENIED;
import static doppel.client.connection.ConnectionState.DISCONNECTED;
import static doppel.client.connection.ConnectionState.FAILED;
import static doppel.client.connection.ConnectionState.INACTIVE;
import static doppel.client.connection.ConnectionState.IN_PLAY;
import static doppel.client.connection.ConnectionState.MIGRATING;
import static doppel.client.connection.ConnectionState.NEGOTIATING;
import static doppel.client.connection.ConnectionState.NO_SUCH_ROOM;
import static doppel.client.connection.ConnectionState.VERSION_MISMATCH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.bench.Flood;
import doppel.cli.Doppel;
import doppel.cli.net.Dots;
import doppel.cli.net.Testbed;
import doppel.client.connection.Client;
import doppel.client.connection.ConnectionState;
import doppel.client.connection.Login;
import doppel.client.finding.RoomRoute;
import doppel.common.Limits;
import doppel.common.Versions;
import doppel.common.archive.SaveFolder;
import doppel.common.identity.PlayerKey;
import doppel.common.link.Address;
import doppel.common.link.Link;
import doppel.common.socket.Links;
import doppel.common.socket.ServerTrust;
import doppel.common.wire.Packet;
import doppel.common.wire.Service;
import doppel.server.admission.Bans;
import doppel.server.assembly.LocalServer;
import doppel.server.game.Game;
import doppel.server.game.Newcomer;
import doppel.server.game.RoomSettings;
import doppel.server.room.Room;
import doppel.server.running.Storage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Every state of a connection, and every refusal, over real sockets. */
class AdmissionTest {
    @RegisterExtension
    final Party party = new Party();

    @TempDir
    Path home;

    @Test
    void aClientGoesThroughEveryStateAndGetsItsBodyBackAfterADrop() throws IOException {
        List<ConnectionState> states = new ArrayList<>();
        Client ann;
        try (Daemon server = Daemon.serve(home);
                Tap tap = new Tap(server.address)) {
            ann = party.follow(RoomRoute.at(party.network, tap.address(), ServerTrust.ANYONE), Testbed.login("Ann"));
            states.add(ann.state());
            ann.onStateChange(states::add);
            int seat = party.settle(ann).mirror().seat();

            tap.cut();
            party.until(() -> states.contains(MIGRATING) && ann.state() == IN_PLAY);
            assertThat(ann.mirror().seat()).isEqualTo(seat);
            assertThat(server.players("main")).containsExactly("Ann");

            server.ask("quit");
            party.until(() -> ann.state().isOver());
        }
        assertThat(states)
                .startsWith(INACTIVE, CONNECTING, NEGOTIATING, CONNECTED, IN_PLAY, MIGRATING)
                .endsWith(IN_PLAY, DISCONNECTED);
    }

    @Test
    void aPasswordIsNeededAndNeverCrossesTheWire() throws IOException {
        try (Daemon server = Daemon.serve(home, "--password", "swordfish");
                Tap tap = new Tap(server.address)) {
            assertEnded(party.apply(tap.address(), login("Ann", "", "", false)), DENIED, "needs a password");
            assertEnded(party.apply(tap.address(), login("Ann", "", "tuna", true)), DENIED, "password is wrong");
            assertThat(party.apply(tap.address(), login("Annabel", "", "swordfish", false))
                            .state())
                    .isEqualTo(IN_PLAY);
            assertThat(tap.seen()).contains("Annabel").doesNotContain("swordfish");
        }
    }

    @Test
    void withTlsNotEvenTheNameCanBeRead() throws IOException {
        try (Daemon server = Daemon.serve(home, "--tls");
                Tap tap = new Tap(server.address)) {
            party.join(tap.address(), "Annabel");
            assertThat(tap.seen()).isNotEmpty().doesNotContain("Annabel");
        }
    }

    @Test
    void placesNamesAndRoomsAreChecked() throws IOException {
        try (Daemon server = Daemon.serve(home, "--max-players", 2, "--max-spectators", 0)) {
            assertEnded(
                    party.apply(server.address, login("Ann", "attic", "", false)),
                    NO_SUCH_ROOM,
                    "no room called attic");
            assertEnded(party.apply(server.address, Login.of("x".repeat(33), null)), DENIED, "from 1 to 32 characters");
            assertEnded(party.apply(server.address, login("Ann", "", "", true)), DENIED, "takes 0 spectators");
            party.join(server.address, "Ann");
            party.apply(server.address, Login.of("Ann", null));
            assertEnded(party.apply(server.address, Testbed.login("Cy")), DENIED, "takes 2 players");
            assertThat(server.players("main"))
                    .hasSize(2)
                    .doesNotHaveDuplicates()
                    .allMatch(name -> name.matches("Ann.*"));
        }
    }

    @Test
    void anotherGameAnotherProtocolAndAFalseKeyAreNamed() throws IOException {
        try (Daemon server = Daemon.serve(home)) {
            assertEnded(
                    party.settle(
                            party.connect(party.network.connect(server.address), Testbed.login("Ann"), new Dots(0))),
                    VERSION_MISMATCH,
                    "the room plays doom");
            assertThat(goodbye(server, new Packet.Hello(99, "", "", "Ann", new byte[0], false, "")))
                    .matches(goodbye -> goodbye.cause() == Packet.Goodbye.Cause.VERSION_MISMATCH
                            && goodbye.reason().contains("protocol 99"));
            assertThat(goodbye(server, new Service.ListRooms(99)).cause())
                    .isEqualTo(Packet.Goodbye.Cause.VERSION_MISMATCH);
            assertThat(goodbye(server, new Packet.Say("hi")).reason()).contains("out of turn");
            Packet hello = new Packet.Hello(
                    Versions.PROTOCOL, "", "", "Ann", PlayerKey.generate().publicKey(), false, "");
            assertThat(goodbye(server, hello, new Packet.Proof(new byte[64], new byte[0]))
                            .reason())
                    .contains("signature does not match");
        }
    }

    private Packet.Goodbye goodbye(Daemon server, Packet... packets) {
        try (Link link = party.network.connect(server.address)) {
            Packet answer = null;
            for (Packet packet : packets) {
                Links.send(link, packet.encode());
                answer = Packet.decode(Links.next(link));
            }
            return (Packet.Goodbye) answer;
        }
    }

    @Test
    void bansOutliveARestartAndAKickDoesNot() throws IOException {
        try (Daemon server = Daemon.serve(home)) {
            Client ann = party.join(server.address, "Ann");
            Client bob = party.join(server.address, "Bob");
            server.ask("ban Ann");
            server.ask("kick Bob");
            party.until(() -> ann.state().isOver() && bob.state().isOver());
            assertEnded(ann, DENIED, "was banned");
            assertEnded(bob, DENIED, "was kicked");
        }
        try (Daemon server = Daemon.serve(home)) {
            assertEnded(party.apply(server.address, login("Ann", "", "", true)), DENIED, "you are banned");
            Client bob = party.join(server.address, "Bob");
            server.ask("ban-address 127.0.0.0/8");
            party.until(() -> bob.state().isOver());
        }
        try (Daemon server = Daemon.serve(home)) {
            assertEnded(party.apply(server.address, Testbed.login("Cy")), DENIED, "you are banned");
            assertThatThrownBy(party.remote(server.address)::rooms).hasMessageContaining("you are banned");
            server.ask("unban 127.0.0.0/8");
            server.ask("unban ann");
            party.join(server.address, "Ann");
        }
    }

    @Test
    void aRoomWaitsForItsPlayersAndThenLocks() throws IOException {
        try (Daemon server = Daemon.serve(home, "--wait-for", 2, "--lock-at-start")) {
            Client ann = party.join(server.address, "Ann");
            party.until(ann.peers()::isWaiting);
            assertThat(ann.mirror().world().tic()).isZero();
            party.join(server.address, "Bob");
            party.until(() -> ann.mirror().world().tic() > 0);
            assertEnded(party.apply(server.address, Testbed.login("Cy")), DENIED, "locked");
        }
    }

    @Test
    void theGamesOwnRefusalReachesTheClient() {
        Dots dots = new Dots(0);
        Game picky =
                new Meddled(dots, "authorise", asked -> Optional.of("no " + ((Newcomer) asked[0]).message() + " here"));
        try (LocalServer local = new LocalServer(new Bans(null), setting -> picky)) {
            Room room = new Room(
                    picky,
                    Optional.empty(),
                    RoomSettings.DEFAULT,
                    new Storage(new SaveFolder(home), null),
                    local.worker());
            local.add(room);
            Address address = local.endpoints().listen(Links.LOOPBACK);
            Login login = new Login("Ann", null, "", "", false, "sandals");
            assertEnded(
                    party.settle(party.connect(party.network.connect(address), login, dots)),
                    DENIED,
                    "no sandals here");
        }
    }

    @Test
    void limitsThatAreGivenHoldForThisMachineToo() throws IOException {
        try (Daemon server = Daemon.serve(home, "--address-connections", 1, "--address-attempts", 2)) {
            party.join(server.address, "Ann");
            assertEnded(party.apply(server.address, Testbed.login("Bob")), DENIED, "limit of 1 connections");
            assertEnded(party.apply(server.address, Testbed.login("Bob")), DENIED, "limit of 2 attempts a minute");
        }
    }

    @Test
    void aServerThatIsGoneIsAFailure() throws IOException {
        Address address;
        try (Daemon server = Daemon.serve(home)) {
            address = server.address;
        }
        assertEnded(party.apply(address, Testbed.login("Ann")), FAILED, "connection refused");
    }

    @Test
    void aHostWithOnlyIpv6IsJoined() throws IOException {
        try (Daemon server = Daemon.serve(home, "--bind", "[::1]")) {
            assertThat(server.address.toString()).startsWith("[::1]:");
            assertThat(new Doppel(home)
                            .run("bots", server.address, "--seconds", 0, "--json")
                            .json()
                            .path("connected")
                            .asInt())
                    .isOne();
        }
    }

    @Test
    void aChangedCertificateStopsTheClientUntilItIsAccepted() throws IOException {
        Doppel player = new Doppel(home.resolve("player"));
        Address address;
        try (Daemon server = Daemon.serve(home.resolve("first"), "--tls")) {
            address = server.address;
            assertThat(player.run("bots", address, "--seconds", 0).status()).isZero();
        }
        try (Daemon server = Daemon.serve(home.resolve("first"), "--tls", "--port", address.port())) {
            assertThat(player.run("bots", server.address, "--seconds", 0).status())
                    .isZero();
        }
        try (Daemon server = Daemon.serve(home.resolve("second"), "--tls", "--port", address.port())) {
            Doppel.Result warned = player.run("bots", address, "--seconds", 0);
            assertThat(warned.status()).isOne();
            assertThat(warned.err())
                    .contains(
                            "warning",
                            "has changed",
                            server.greeting.path("pin").asText(),
                            "--accept-certificate");
            assertThat(player.run("bots", address, "--seconds", 0, "--accept-certificate")
                            .status())
                    .isZero();
            assertThat(player.run("bots", address, "--seconds", 0).status()).isZero();
        }
    }

    @Test
    void playGoesOnAndNewcomersGetInDuringAFlood() throws IOException {
        try (Daemon server = Daemon.serve(home, "--http", 0)) {
            Client ann = party.join(server.address, "Ann");
            try (Flood flood = new Flood(server.address.port(), Limits.PLAYERS)) {
                flood.surge(0);
                party.until(() -> OperatorTest.metric(server, "doppel_connections") > Limits.PLAYERS);
                for (int surge = 0; surge < 10; surge++) {
                    flood.surge(50);
                    int frame = ann.mirror().moment().frame();
                    party.until(() -> ann.mirror().moment().frame() > frame);
                }
                party.join(server.address, "Bob");
            }
            // Ann, Bob and the request itself are all that is left of it.
            party.until(() -> OperatorTest.metric(server, "doppel_connections") == 3);
            assertThat(OperatorTest.metric(server, "doppel_limited_connections_total"))
                    .isZero();
            assertThat(server.players("main")).containsExactly("Ann", "Bob");
        }
    }
}
