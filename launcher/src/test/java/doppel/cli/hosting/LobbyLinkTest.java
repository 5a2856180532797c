package doppel.cli.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.cli.Background;
import doppel.cli.Doppel;
import doppel.client.connection.Client;
import doppel.client.connection.ConnectionState;
import doppel.client.finding.Downloads;
import doppel.client.finding.RemoteServer;
import doppel.common.doom.wad.WadBuilder;
import doppel.common.migration.Dialer;
import doppel.common.web.WebSockets;
import doppel.common.wire.JsonText;
import doppel.common.wire.Migration;
import doppel.common.wire.Service;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** A lobby's link to a room, as the desktop takes it and as a browser's socket does. */
class LobbyLinkTest {
    private static final String CODE = "K7P2QX";

    @RegisterExtension
    final Party party = new Party();

    private final HttpClient http = HttpClient.newHttpClient();

    @TempDir
    Path folder;

    private Daemon lobby;

    @BeforeEach
    void startLobby() throws IOException {
        lobby = Daemon.of(folder.resolve("lobby"), "lobby");
    }

    @AfterEach
    void stopLobby() throws IOException {
        lobby.close();
    }

    private String at(String path) {
        return "http://" + lobby.address + "/r/" + path;
    }

    private HttpResponse<String> get(String path) {
        return http.sendAsync(
                        HttpRequest.newBuilder(URI.create(at(path))).build(), HttpResponse.BodyHandlers.ofString())
                .join();
    }

    private RemoteServer socketOf(String code) {
        party.until(() -> get(code + "/status.json").statusCode() == 200);
        return new RemoteServer(() -> WebSockets.link(party.network, URI.create(at(code + "/play"))));
    }

    @Test
    @SuppressWarnings("try") // The standby runs for as long as it is open.
    void theSocketCarriesAPasswordADownloadAndAHandover() throws IOException {
        // Many times a message of the tunnel, so that packets are cut on their way.
        byte[] wad = new WadBuilder().lump("FILLER", new byte[300_000]).bytes();
        Path file = Files.write(folder.resolve("extra.wad"), wad);
        try (Daemon first = Daemon.serve(
                folder.resolve("first"),
                "--no-lan",
                "--migration",
                "--code",
                CODE,
                "--password",
                "x",
                "--file",
                file,
                "--lobby",
                lobby.address)) {
            RemoteServer server = socketOf(CODE);
            Party.assertEnded(
                    party.settle(party.connect(server.dial(), Party.login("Bob", CODE, "y", false))),
                    ConnectionState.DENIED,
                    "password is wrong");
            Service.FileList files = server.files(CODE, "x");
            assertThat(Downloads.fetchBytes(
                            server,
                            CODE,
                            "x",
                            files.setting()
                                    .content()
                                    .get(files.offered().iterator().next()),
                            bytes -> {}))
                    .isEqualTo(wad);

            // A browser reaches nothing but its page's socket.
            Migration.Contact home = new Migration.Contact("", 0, "");
            Successions successions = new Successions();
            Client bob = party.connect(successions.watch(server.dial()), Party.login("Bob", CODE, "x", false));
            bob.followGame(home, contact -> contact.equals(home) ? server.dial() : Dialer.nowhere());
            party.settle(bob);
            try (Background ann = new Doppel(folder.resolve("ann"))
                    .startHere(
                            "bots",
                            at(CODE + "/join"),
                            "--password",
                            "x",
                            "--download",
                            "--will-host",
                            "--host-bind",
                            "127.0.0.2")) {
                party.until(() -> !successions.last().standbys().isEmpty());
                first.ask("handover");
                party.until(() -> bob.state() != ConnectionState.IN_PLAY);

                assertThat(party.settle(bob).state()).as(bob.reason()).isEqualTo(ConnectionState.IN_PLAY);
                Migration.Contact next = successions.last().standbys().get(0);
                assertThat(new Doppel(folder.resolve("ann"))
                                .run("admin", next.host() + ":" + next.port(), "status", "--json")
                                .json()
                                .findValuesAsText("name"))
                        .contains("Bob");
            }
        }
    }

    @Test
    void theDesktopJoinsTheLinksOwnRoomAlsoWithTlsWhichABrowserCannot() throws IOException {
        try (Daemon server = Daemon.serve(folder.resolve("server"), "--no-lan", "--tls", "--lobby", lobby.address)) {
            String code = server.ask("open duel").path("code").asText();
            RemoteServer socket = socketOf(code);

            assertThat(get(code + "/join").headers().firstValue("Location")).hasValue("./");
            assertThat(JsonText.read(get(code + "/join.json").body())
                            .required("browser")
                            .asBoolean())
                    .isFalse();
            Party.assertEnded(
                    party.settle(party.connect(socket.dial(), Party.login("Bob", code, "", false))),
                    ConnectionState.DENIED,
                    "only TLS");
            try (Background ann = new Doppel(folder.resolve("ann")).startHere("bots", at(code + "/join"))) {
                party.until(() -> server.players("duel").size() == 1);
                assertThat(server.players("main")).as(ann.errors()).isEmpty();
            }
        }
    }

    @Test
    void theLobbyServesOnlyItsOwnFilesAndAHostsWordsOnlyAsJson() throws IOException {
        try (Daemon server = Daemon.serve(
                folder.resolve("server"),
                "--no-lan",
                "--code",
                CODE,
                "--server-name",
                "<script>",
                "--lobby",
                lobby.address)) {
            socketOf(server.code("main"));

            HttpResponse<String> status = get(CODE + "/status.json");
            assertThat(status.headers().firstValue("Content-Type")).hasValue("application/json");
            assertThat(JsonText.read(status.body()).path("name").asText()).isEqualTo("<script>");
            assertThat(get(CODE + "/").body()).contains("page.js").doesNotContain("<script>");
            assertThat(get(CODE + "/games/doom/radar.js").body()).contains("class Radar");
            assertThat(get("k7p2qx?name=A%0D%0AB").headers().firstValue("Location"))
                    .hasValue(CODE + "/join?name=A%0D%0AB");
            for (String path : List.of(
                    "metrics", "demos.json", "games/doom/", "games/../page/page.js", "games/doom/../DoomGame.class")) {
                assertThat(get(CODE + "/" + path).statusCode()).as(path).isEqualTo(404);
            }
            assertThat(get("K7P2QZ/join").body()).contains("knows no room with that code");
        }
    }
}
