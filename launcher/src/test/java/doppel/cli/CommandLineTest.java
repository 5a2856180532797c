package doppel.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.common.link.Address;
import doppel.common.socket.Links;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The whole loop through the commands that scripts use, on the built-in world and real sockets. */
class CommandLineTest {
    private static final Duration POLL = Duration.ofMillis(20);

    @TempDir
    Path folder;

    private Doppel doppel() {
        return new Doppel(folder.resolve("home"));
    }

    private static Map<String, List<Double>> places(JsonNode dump) {
        return dump.at("/tables/players")
                .valueStream()
                .collect(Collectors.toMap(
                        player -> player.path("name").asText(),
                        player -> Stream.of("x", "y", "z")
                                .map(axis -> player.get(axis).asDouble())
                                .toList()));
    }

    @Test
    void aGuestsCopyIsHostedByANewProcessAndTheirDemoEndsOnTheSameWorld() throws IOException {
        Path copies = folder.resolve("copies");
        Path demo = folder.resolve("guest.demo.zip");
        JsonNode saved;
        try (Background server = doppel().startHere(
                        "serve",
                        "--iwad",
                        "builtin",
                        "--bind",
                        "127.0.0.1",
                        "--port",
                        0,
                        "--no-lan",
                        "--god",
                        "--rate",
                        8000)) {
            String address = server.next().path("listening").asText();
            try (Doppel.Running bots = doppel().start(
                            "bots",
                            address,
                            "--count",
                            2,
                            "--behaviour",
                            "fight",
                            "--saves",
                            copies,
                            "--record",
                            demo)) {
                Links.await()
                        .pollInterval(POLL)
                        .until(
                                () -> server.ask("status"),
                                status -> status.path("players").size() == 2
                                        && status.path("tic").asInt() > 100);
                try (Socket stranger = new Socket(
                        InetAddress.getLoopbackAddress(), Address.parse(address).port())) {
                    stranger.getOutputStream()
                            .write("GET / HTTP/1.1\r\n\r\n".repeat(50).getBytes(UTF_8));
                    stranger.getInputStream().readAllBytes();
                }
                assertThat(server.ask("load nothing").path("error").asText()).contains("no save named nothing");
                assertThat(server.ask("map NOWHERE").has("error")).isTrue();
                server.ask("pause");
                saved = doppel().run(
                                "dump", server.ask("save together").path("file").asText())
                        .json();
                Links.await().pollInterval(POLL).until(() -> Files.exists(copies.resolve("together.save.zip")));
                bots.terminate();
                JsonNode tally = bots.next();
                assertThat(List.of(
                                tally.path("connected").asInt(),
                                tally.path("dropped").asInt(),
                                bots.status()))
                        .containsExactly(2, 0, 0);
            }
            assertThat(server.ask("quit").has("error")).isFalse();
            assertThat(server.status()).isZero();
        }
        assertThat(doppel().run("verify", demo).status()).isZero();
        JsonNode seen = doppel().run("dump", demo, "--at", "end").json();
        assertThat(places(seen)).hasSize(2).isEqualTo(places(saved));

        assertThat(seen.at("/tables/things").findValues("x"))
                .isEqualTo(saved.at("/tables/things").findValues("x"));

        try (Doppel.Running server = new Doppel(folder.resolve("guest"))
                .start(
                        "serve",
                        "--load",
                        copies.resolve("together.save.zip"),
                        "--bind",
                        "127.0.0.1",
                        "--port",
                        0,
                        "--no-lan")) {
            String address = server.next().path("listening").asText();
            server.ask("pause");
            try (Background bots = doppel().startHere("bots", address, "--count", 2, "--behaviour", "idle")) {
                Links.await()
                        .pollInterval(POLL)
                        .until(() -> server.ask("status").path("players").size() == 2);
                JsonNode resumed = doppel().run(
                                "dump", server.ask("save again").path("file").asText())
                        .json();
                assertThat(places(resumed)).isEqualTo(places(saved));
                assertThat(resumed.at("/tables/players").findValues("bullets"))
                        .isNotEmpty()
                        .isEqualTo(saved.at("/tables/players").findValues("bullets"));
                server.terminate();
                assertThat(server.status()).isZero();
                assertThat(bots.status()).isEqualTo(1);
            }
        }
        assertThat(folder.resolve("guest/saves/auto-1.save.zip")).exists();
    }

    @Test
    void aSimThatIsSavedAndLoadedInMidFightGivesTheUninterruptedHash() throws IOException {
        String half = "40 50 0 0 fire\n1 25 0 0 use\n90 25 0 1 fire\n";
        Path first = Files.writeString(folder.resolve("half.inputs"), half);
        Path whole = Files.writeString(folder.resolve("whole.inputs"), half + half);
        Path save = folder.resolve("mid.save.zip");

        JsonNode straight = doppel().run("sim", "--iwad", "builtin", "--wake", "--inputs", whole, "--json")
                .json();
        JsonNode midway = doppel().run(
                        "sim", "--iwad", "builtin", "--wake", "--inputs", first, "--save", save, "--json")
                .json();
        JsonNode resumed =
                doppel().run("sim", "--load", save, "--inputs", first, "--json").json();

        assertThat(resumed.get("hash")).isEqualTo(straight.get("hash")).isNotEqualTo(midway.get("hash"));
        assertThat(resumed.get("tic").asInt()).isEqualTo(262);
    }

    private void assertFails(int status, String cause, Object... arguments) {
        Doppel.Result result = doppel().run(arguments);
        assertThat(result.status()).isEqualTo(status);
        assertThat(result.err()).startsWith("doppel: ").contains(cause).doesNotContain("Exception");
        assertThat(result.err().lines().filter(line -> line.startsWith("doppel: ")))
                .hasSize(1);
    }

    @Test
    void missingAndDamagedFilesGiveOneMessage() throws IOException {
        Path page = Files.writeString(folder.resolve("page.wad"), "<html><body>Not found</body></html>");
        Path save = folder.resolve("cut.save.zip");
        doppel().run("sim", "--iwad", "builtin", "--save", save);
        Files.write(save, Arrays.copyOf(Files.readAllBytes(save), 2000));

        assertFails(1, "gone.wad", "sim", "--file", folder.resolve("gone.wad"));
        assertFails(1, "page.wad", "info", page);
        assertFails(1, "cut.save.zip is damaged", "verify", save);
        assertFails(1, "cut.save.zip is damaged", "sim", "--load", save);
    }

    @Test
    void aPortInUseAndARefusedConnectionGiveOneMessage() throws IOException {
        int port;
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = taken.getLocalPort();
            assertFails(1, "in use", "serve", "--iwad", "builtin", "--bind", "127.0.0.1", "--port", port);
        }
        assertFails(1, "refused", "bots", "127.0.0.1:" + port, "--count", 3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            srve                                   | srve
            sim --warp-speed                       | --warp-speed
            sim --skill 6                          | from 1 to 5
            sim --tics -1                          | --tics
            sim --inputs a --behaviour roam        | not both
            sim -iwad                              | -iwad needs a value
            host --game chess --bind 127.0.0.1 --iwad builtin     | doppel serve
            admin                                  | name the server
            bots 127.0.0.1:0 --seconds -1          | --seconds
            bots 127.0.0.1:0 --host-port 70000     | from 0 to 65535
            bots 127.0.0.1:0 --lag -5              | --lag
            bots 127.0.0.1:0 --create              | --room NAME
            bots 127.0.0.1:0 --host-port 7000      | --will-host
            demo stats a.demo.zip --map MAP01      | --heatmap
            dump a.demo.zip --at noon              | is not a time
            demo video a.demo.zip --fps 0          | from 1 to 240
            demo stats a.demo.zip --csv --json     | not both
            bench demo --minutes 0                 | --minutes
            """)
    void wrongUsageExitsWithTwo(String line, String cause) {
        assertFails(2, cause, (Object[]) line.split(" "));
    }

    @Test
    void aSaveHasNoOtherMomentThanItsOwn() {
        Path save = folder.resolve("a.save.zip");
        doppel().run("sim", "--iwad", "builtin", "--tics", 7, "--save", save);

        assertThat(doppel().run("dump", save, "--at", "end").json().path("tic").asInt())
                .isEqualTo(7);
        assertFails(1, "one moment, tic 7", "dump", save, "--tic", 3);
    }

    @Test
    void flagsBehindALinkAreNeverRead() {
        assertFails(2, "a link must stand alone", "doppel://127.0.0.1:1/", "--record", "anywhere.demo.zip");
    }

    @Test
    void aLongHelpHasHeadings() {
        assertThat(doppel().run("serve", "--help").out())
                .containsSubsequence(
                        "--config", "World:", "--iwad", "Rules:", "--no-monsters", "--wake", "Network:", "--bind")
                .doesNotContain("--no-priority");
        assertThat(doppel().run("bots", "--help").out()).containsSubsequence("--count", "Joining:", "--password");
    }
}
