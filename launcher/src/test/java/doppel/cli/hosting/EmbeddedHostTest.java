package doppel.cli.hosting;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.cli.Doppel;
import doppel.cli.net.Dots;
import doppel.cli.net.DotsVariant;
import doppel.cli.net.Testbed;
import doppel.client.connection.ConnectionState;
import doppel.client.embed.GameGuest;
import doppel.client.finding.Downloads;
import doppel.client.finding.RemoteServer;
import doppel.common.game.ContentFile;
import doppel.common.link.Address;
import doppel.common.socket.Links;
import doppel.common.wire.Bytes;
import doppel.common.wire.JsonText;
import doppel.server.embed.GameHost;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** A game that is not Doom, hosted through the public API alone, on loopback. */
class EmbeddedHostTest {
    @RegisterExtension
    final Party party = new Party();

    private final Dots dots = new Dots(0);

    @TempDir
    Path home;

    private record WithFiles(Dots dots, List<ContentFile> content) implements DotsVariant {}

    private ConnectionState join(Address address, String pin) {
        try (GameGuest guest = new GameGuest(address, pin, Testbed.login("Ann"), dots)) {
            guest.runUntil(() -> guest.client().state() == ConnectionState.IN_PLAY);
            return guest.client().state();
        }
    }

    private List<JsonNode> servers(Object... arguments) {
        return new Doppel(home).run(arguments).out().lines().map(JsonText::read).toList();
    }

    private ContentFile write(String name, boolean base) throws IOException {
        byte[] bytes = ("all about " + name).getBytes(UTF_8);
        Files.write(home.resolve(name), bytes);
        return new ContentFile(name, bytes.length, HexFormat.of().formatHex(Bytes.sha256(bytes)), base);
    }

    @Test
    void aGuestKnowsItsHostByAPinThatOutlivesARestart() {
        String pin;
        try (GameHost first = new GameHost(dots, home)) {
            pin = first.useTls(home.resolve("own.pem"));
        }
        try (GameHost again = new GameHost(dots, home);
                GameHost other = new GameHost(dots, home)) {
            again.useTls(home.resolve("own.pem"));
            other.useTls(home.resolve("other.pem"));

            assertThat(join(again.listen(Links.LOOPBACK), pin)).isEqualTo(ConnectionState.IN_PLAY);
            assertThat(join(other.listen(Links.LOOPBACK), pin).isOver()).isTrue();
        }
    }

    @Test
    void theLocalNetworkFindsIt() {
        try (GameHost host = new GameHost(dots, home)) {
            host.setName("Attic");
            Address address = host.listen(Links.LOOPBACK);
            String lan = "127.0.0.1:" + host.answerLan(0);

            assertThat(servers("servers", "--json", "--lan", lan))
                    .singleElement()
                    .satisfies(room -> {
                        assertThat(room.path("server").asText()).isEqualTo("Attic");
                        assertThat(room.path("address").asText()).isEqualTo(address.toString());
                        assertThat(room.path("code").asText()).isEqualTo(host.code());
                    });
        }
    }

    @Test
    void aLobbyListsItUntilItIsClosed() throws IOException {
        try (Daemon lobby = Daemon.of(home, "lobby")) {
            Object[] listing = {"servers", "--json", "--no-lan", "--lobby", lobby.address};
            try (GameHost host = new GameHost(dots, home)) {
                host.listen(Links.LOOPBACK);
                host.advertise("http://" + lobby.address);

                Links.await()
                        .untilAsserted(() -> assertThat(servers(listing))
                                .extracting(room -> room.path("code").asText())
                                .containsExactly(host.code()));
            }
            Links.await().until(() -> servers(listing).isEmpty());
        }
    }

    @Test
    void itHandsOutFilesOnlyWhenAskedToAndNeverBaseData() throws IOException {
        ContentFile level = write("level.txt", false);
        ContentFile absent = write("absent.txt", false);
        Files.delete(home.resolve(absent.name()));
        try (GameHost host = new GameHost(new WithFiles(dots, List.of(write("base.txt", true), level, absent)), home)) {
            RemoteServer server = party.remote(host.listen(Links.LOOPBACK));
            assertThatThrownBy(() -> server.files("", "")).hasMessageContaining("does not offer");

            host.offerDownloads(home);

            assertThat(server.files("", "").offered()).containsExactly(1);
            assertThat(new Downloads(home.resolve("fetched"), 1000).fetch(server, "", "", level, bytes -> {}))
                    .hasContent("all about level.txt");
        }
    }

    @Test
    void callsOutOfOrderAreRefused() {
        try (GameHost host = new GameHost(dots, home)) {
            assertThatThrownBy(() -> host.answerLan(0)).hasMessageContaining("must listen");
            assertThatThrownBy(() -> host.advertise("127.0.0.1:1")).hasMessageContaining("must listen");
            host.listen(Links.LOOPBACK);
            assertThatThrownBy(() -> host.useTls(home.resolve("own.pem")))
                    .hasMessageContaining("before the first port");
        }
    }
}
