package doppel.cli.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.cli.Doppel;
import doppel.cli.net.Testbed;
import doppel.client.connection.Client;
import doppel.client.connection.ConnectionState;
import doppel.client.finding.Downloads;
import doppel.client.finding.LanSearch;
import doppel.client.finding.LobbyClient;
import doppel.client.finding.RoomRoute;
import doppel.common.Versions;
import doppel.common.doom.wad.WadBuilder;
import doppel.common.game.ContentFile;
import doppel.common.link.Address;
import doppel.common.lobby.LobbyUrl;
import doppel.common.socket.IpAddresses;
import doppel.common.socket.Links;
import doppel.common.socket.ServerTrust;
import doppel.common.wire.JsonText;
import doppel.common.wire.Packet;
import doppel.common.wire.RoomInfo;
import doppel.common.wire.Service;
import doppel.server.lan.LanResponder;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The local network, the lobby and its relay, all on loopback. */
class FindingTest {
    private static final InetAddress LOOPBACK = IpAddresses.parse("127.0.0.1").orElseThrow();

    @RegisterExtension
    final Party party = new Party();

    @TempDir
    Path home;

    private static int freeUdpPort() throws IOException {
        try (DatagramSocket socket = new DatagramSocket(0, LOOPBACK)) {
            return socket.getLocalPort();
        }
    }

    /** Where nothing listens, as at a router that forwards nothing. */
    private static int closedPort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, LOOPBACK)) {
            return socket.getLocalPort();
        }
    }

    private List<JsonNode> servers(Object... flags) {
        Doppel.Result result = new Doppel(home)
                .run(Stream.concat(Stream.of("servers", "--json"), Stream.of(flags))
                        .toArray());
        assertThat(result.status()).as(result.err()).isZero();
        return result.out().lines().map(JsonText::read).toList();
    }

    private List<JsonNode> listed(Daemon lobby) {
        return servers("--no-lan", "--lobby", lobby.address);
    }

    @Test
    void aServerAnswersTheLocalNetworkAndIsJoinedByItsCode() throws IOException {
        String lan = "127.0.0.1:" + freeUdpPort();
        try (Daemon server =
                Daemon.serve(home, "--lan-port", Address.parse(lan).port(), "--mode", "team", "--info", "region=EU")) {
            party.join(server.address, "Ann");
            assertThat(servers("--lan", lan)).singleElement().satisfies(room -> {
                assertThat(room.path("address").asText()).isEqualTo(server.address.toString());
                assertThat(room.path("map").asText() + " " + room.path("mode").asText())
                        .isEqualTo("MAP01 team");
                assertThat(room.path("playerCount").asInt()).isOne();
                assertThat(room.path("ping").isInt()).isTrue();
                assertThat(room.at("/data/region").asText()).isEqualTo("EU");
            });
            assertThat(new Doppel(home)
                            .run("bots", server.code("main"), "--lan", lan, "--seconds", 0)
                            .status())
                    .isZero();
        }
    }

    private static Service.RoomList manyRooms() {
        Map<String, String> bulky =
                IntStream.range(0, 8).boxed().collect(Collectors.toMap(key -> "key" + key, key -> "\u20AC".repeat(64)));
        return new Service.RoomList(
                "",
                false,
                IntStream.range(0, 100)
                        .mapToObj(n -> new RoomInfo(
                                "room" + n,
                                "AAAAA2",
                                n % 2 == 0 ? "doom" : "maze",
                                "MAP01",
                                "coop",
                                0,
                                16,
                                false,
                                n == 50 ? bulky : Map.of()))
                        .toList());
    }

    @Test
    void roomsThatDoNotFitOneAnswerComeInSeveral() {
        try (LanResponder responder = new LanResponder(new Address("127.0.0.1", 1), 0, FindingTest::manyRooms)) {
            List<InetSocketAddress> target = List.of(new InetSocketAddress(LOOPBACK, responder.port()));
            Links.await()
                    .untilAsserted(() -> assertThat(LanSearch.run(target, "doom", Duration.ofMillis(300)))
                            .hasSize(50)
                            .allMatch(found -> found.room().game().equals("doom")));
        }
    }

    @Test
    void noAnswerIsLargerThanItsQueryAndOtherVersionsGetNone() throws IOException {
        try (LanResponder responder = new LanResponder(new Address("127.0.0.1", 1), 0, FindingTest::manyRooms);
                DatagramSocket socket = new DatagramSocket(0, LOOPBACK)) {
            socket.connect(LOOPBACK, responder.port());
            socket.setSoTimeout(60_000);
            List<byte[]> queries = new ArrayList<>(List.of(
                    new byte[0],
                    new byte[] {51},
                    Arrays.copyOf(new Service.LanQuery(99, "", 1, 0).encode(), 1200),
                    Arrays.copyOf(new Service.LanQuery(Versions.PROTOCOL, "chess", 2, 0).encode(), 1200)));
            for (int size : List.of(20, 100, 400, 1200)) {
                queries.add(Arrays.copyOf(new Service.LanQuery(Versions.PROTOCOL, "", size, 0).encode(), size));
            }
            for (byte[] query : queries) {
                socket.send(new DatagramPacket(query, query.length));
            }
            // The token of each query that deserves an answer is its size.
            for (int size : List.of(100, 400, 1200)) {
                DatagramPacket answer = new DatagramPacket(new byte[9000], 9000);
                socket.receive(answer);
                assertThat(((Service.LanAnswer) Packet.decode(answer.getData())).token())
                        .isEqualTo(size);
                assertThat(answer.getLength()).isLessThanOrEqualTo(size);
            }
        }
    }

    @Test
    void aLobbyFollowsItsServersAndGivesNoCodeTwice() throws IOException {
        try (Daemon lobby = Daemon.of(home, "lobby");
                Daemon first =
                        Daemon.serve(home, "--lobby", lobby.address, "--code", "K7P2QX", "--server-name", "First")) {
            Links.await().until(() -> listed(lobby).size() == 1);
            try (Daemon second = Daemon.serve(home, "--lobby", lobby.address, "--code", "K7P2QX")) {
                Links.await()
                        .until(() -> !second.ask("rooms")
                                .at("/rooms/0/code")
                                .asText()
                                .equals("K7P2QX"));
                assertThat(listed(lobby))
                        .extracting(room -> room.path("code").asText())
                        .hasSize(2)
                        .doesNotHaveDuplicates();
            }
            first.ask("map MAP02");
            Links.await()
                    .untilAsserted(() -> assertThat(listed(lobby))
                            .extracting(room -> room.path("server").asText() + " "
                                    + room.path("code").asText() + " "
                                    + room.path("map").asText())
                            .containsExactly("First K7P2QX MAP02"));

            Doppel player = new Doppel(home);
            assertThat(player.run("bots", "k7p2qx", "--lobby", lobby.address, "--seconds", 0)
                            .status())
                    .isZero();
            assertThat(player.run("bots", "AAAAA2", "--lobby", lobby.address).err())
                    .contains("knows no room with the code AAAAA2");
        }
    }

    @Test
    void aServerIsListedAgainWhenItsLobbyIsBack() throws IOException {
        int port = closedPort();
        try (Daemon server = Daemon.serve(home, "--lobby", "127.0.0.1:" + port)) {
            for (int start = 0; start < 2; start++) {
                try (Daemon lobby = Daemon.of(home, "lobby", "--port", port)) {
                    Links.await()
                            .pollInterval(Duration.ofMillis(200))
                            .untilAsserted(() -> assertThat(listed(lobby))
                                    .extracting(room -> room.path("code").asText())
                                    .containsExactly(server.code("main")));
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aHostThatCannotBeReachedIsRelayedToAndTlsHidesThatFromTheLobby(boolean tls) throws IOException {
        Path wad = new WadBuilder().lump("FILLER", new byte[700_000]).writeTo(home.resolve("big.wad"));
        try (Daemon lobby = Daemon.of(home, "lobby");
                Tap tap = new Tap(lobby.address);
                Daemon server = Daemon.serve(
                        home, "--lobby", lobby.address, "--public-port", closedPort(), "--tls=" + tls, "--file", wad)) {
            Links.await().until(() -> listed(lobby).size() == 1);
            assertThat(listed(lobby).get(0).path("ping").isNull()).isTrue();
            RoomRoute destination = new LobbyClient(
                            party.network, LobbyUrl.parse(tap.address().toString()))
                    .find(server.code("main"), address -> ServerTrust.ANYONE);

            ContentFile file =
                    destination.server().files("", "").setting().content().get(0);
            assertThat(new Downloads(home.resolve("got"), 1 << 20)
                            .fetch(destination.server(), "", "", file, bytes -> {}))
                    .hasSameBinaryContentAs(wad);
            Client ann = party.settle(party.follow(destination, Testbed.login("Annabel")));
            assertThat(server.players("main")).containsExactly("Annabel");
            assertThat(tap.seen().contains("FILLER")).isEqualTo(!tls);

            server.ask("kick Annabel");
            party.until(() -> ann.state().isOver());
            Party.assertEnded(ann, ConnectionState.DENIED, "was kicked");
        }
    }

    @Test
    void whatIsNoLobbyIsNamed() throws IOException {
        assertThat(new Doppel(home)
                        .run("servers", "--no-lan", "--lobby", "127.0.0.1:" + closedPort())
                        .err())
                .contains("cannot reach the lobby");
        assertThat(new Doppel(home)
                        .run("servers", "--no-lan", "--lobby", "ftp://x")
                        .err())
                .contains("is not a lobby's address");
        try (Daemon server = Daemon.serve(home, "--http", 0)) {
            assertThat(new Doppel(home)
                            .run(
                                    "servers",
                                    "--no-lan",
                                    "--lobby",
                                    server.greeting.path("http").asText())
                            .err())
                    .contains("is not a Doppel lobby");
        }
    }

    @Test
    void aPlayerOpensARoomWithItsOwnMapPasswordAndLimit() throws IOException {
        try (Daemon server = Daemon.serve(home, "--allow-create", 1)) {
            Doppel player = new Doppel(home);
            assertThat(player.run("bots", server.address, "--create", "--room", "ours", "--set", "iwad=/etc/passwd")
                            .err())
                    .contains("the options of such a room are");
            assertThat(player.run("bots", server.address, "--create", "--room", "ours", "--set", "max-players=17")
                            .err())
                    .contains("from 1 to 16");
            assertThat(player.run("bots", server.address, "--create", "--room", "ours", "--set", "map=MAP99")
                            .err())
                    .contains("MAP99");
            Doppel.Result opened = player.run(
                    "bots",
                    server.address,
                    "--create",
                    "--room",
                    "ours",
                    "--password",
                    "x",
                    "--set",
                    "map=MAP03",
                    "--set",
                    "max-players=2",
                    "--seconds",
                    0);
            assertThat(opened.status()).as(opened.err()).isZero();
            assertThat(player.run("servers", server.address).out())
                    .containsPattern("ours .* MAP03 +coop +./2 .* password");
            Party.assertEnded(
                    party.apply(server.address, Party.login("Ann", "ours", "y", false)),
                    ConnectionState.DENIED,
                    "password is wrong");
        }
    }
}
