package doppel.cli.hosting;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.cli.Doppel;
import doppel.cli.net.Dots;
import doppel.cli.net.DotsVariant;
import doppel.server.game.Game;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConfigTest {
    private static final String TWO_ROOMS = """
            # Café
            server-name = "Café"
            max_players = 5
            mode = "Deathmatch"
            weapons-stay = false
            saves = "kept"
            info = { region = "EU" }

            [rooms.arena]

            [rooms.duel]
            map = "MAP02"
            max-players = 2
            password = 1234
            code = "k7p2qx"
            """;

    @TempDir
    Path home;

    private Path write(byte[] bytes) throws IOException {
        return Files.write(Files.createDirectories(home.resolve("etc")).resolve("server.toml"), bytes);
    }

    private static String describe(JsonNode room) {
        return Stream.of("/name", "/map", "/mode", "/maxPlayers", "/password", "/data/region")
                .map(field -> room.at(field).asText())
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, false, false", "UTF-8, true, true", "UTF-16LE, true, true", "windows-1252, false, true"})
    void roomsInheritWhatStandsAboveThemHoweverTheFileWasSaved(String charset, boolean mark, boolean crlf)
            throws IOException {
        String text = (mark ? "\uFEFF" : "") + (crlf ? TWO_ROOMS.replace("\n", "\r\n") : TWO_ROOMS);
        try (Daemon server = Daemon.serve(home, "--config", write(text.getBytes(Charset.forName(charset))))) {
            assertThat(server.ask("rooms").path("rooms"))
                    .extracting(ConfigTest::describe)
                    .containsExactly("arena MAP01 deathmatch 5 false EU", "duel MAP02 deathmatch 2 true EU");
            assertThat(server.code("duel")).isEqualTo("K7P2QX");
            assertThat(new Doppel(home).run("servers", server.address).out()).contains("Café");
            assertThat(server.ask("in duel save s").path("file").asText())
                    .isEqualTo(home.resolve("etc/kept/s.save.zip").toString());
        }
    }

    @Test
    void aTildeIsTheFolderThatHomeNames() throws IOException {
        Path config = write("file = [\"~/lost.wad\"]".getBytes(UTF_8));
        Doppel doppel = new Doppel(home, Map.of("HOME", home.resolve("ann").toString()));
        try (Doppel.Running server = doppel.start("serve", "--config", config, "--bind=127.0.0.1", "--port=0")) {
            assertThat(server.status()).isOne();
            assertThat(server.errors()).contains(home.resolve("ann/lost.wad").toString());
        }
    }

    @Test
    void theCommandLineOverridesTheTopAndARoomsTableOverridesBoth() throws IOException {
        try (Daemon server = Daemon.serve(
                home, "--max-players", 7, "--config", write(TWO_ROOMS.getBytes(UTF_8)), "--info=city=Oslo")) {
            assertThat(server.ask("rooms").path("rooms"))
                    .extracting(ConfigTest::describe)
                    .containsExactly("arena MAP01 deathmatch 7 false ", "duel MAP02 deathmatch 2 true ");
        }
    }

    /** A save holds the rules in force, so equal saves mean equal rules. */
    @Test
    void aSwitchMeansTheSameInATableAsOnTheCommandLine() throws IOException {
        String config = "seed = 1\nno-shared-keys = true\n[rooms.main]\n[rooms.other]\nshared-keys = true\n";
        List<JsonNode> matches = new ArrayList<>();
        try (Daemon flags = Daemon.serve(home, "--seed", 1, "--no-shared-keys");
                Daemon file = Daemon.serve(home, "--config", write(config.getBytes(UTF_8)))) {
            for (JsonNode saved : List.of(flags.ask("save a"), file.ask("save b"), file.ask("in other save c"))) {
                matches.add(new Doppel(home)
                        .run("dump", saved.path("file").asText())
                        .json()
                        .path("tables")
                        .path("match"));
            }
        }
        assertThat(matches.get(1)).isEqualTo(matches.get(0)).isNotEqualTo(matches.get(2));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            max-player = 4                   | 2 | there is no key "max-player"; did you mean "max-players"?
            pasword = "x"                    | 2 | did you mean "password"?
            zzzzzzzz = 1                     | 2 | the keys are the flags that --help lists
            max-players = "many"             | 2 | max-players is a whole number, not "many"
            max-players = [1, 2]             | 2 | takes one value, not a list
            port = 70000                     | 2 | port is wrong: "70000" is not a whole number from 0 to 65535
            admin-key = ["MCowBQYDK2Vw..."]  | 2 | doppel admin --show-key prints one
            info = { region = ["EU"] }       | 2 | has a text or a number for each key
            [rooms.a];skill = 9              | 3 | from 1 to 5
            [rooms.a];code = "HELLO"         | 3 | is not a room's code
            tls = "maybe"                    | 2 | tls is true or false
            tls = yes;skill = 3              | 2 | write true or false
            mode = "golf"                    | 2 | is one of coop, deathmatch, team
            map = MAP01;skill = 3            | 2 | a text needs "quotes"
            map = “MAP01”                    | 2 | curly quotes
            saves = "C:\\Doom\\saves"        | 2 | 'single quotes'
            saves = "C:\\temp"               | 2 | 'single quotes'
            map =\u00A0"MAP01"               | 2 | no-break space
            map: MAP01                       | 2 | write it as KEY = VALUE
            skill = 1;skill = 2;;map = "x"   | 3 | given twice
            [server];skill = 2               | 2 | there is no table "server"
            [rooms.a];skil = 1               | 3 | did you mean "skill"?
            info.skil = 1;skil = 1           | 3 | did you mean "skill"?
            server-name = ''';skil = 1;''';skil = 1 | 5 | did you mean "skill"?
            seed = 99999999999999999999      | 2 | seed is a whole number
            tls = true;[rooms.a];tls = true  | 4 | tls is for the whole server
            """)
    void aMistakeIsNamedWithItsLine(String lines, int number, String message) throws IOException {
        Path file = write(("# A server\n" + lines.replace(';', '\n') + "\n").getBytes(UTF_8));
        // The missing IWAD stops a server that the mistake did not.
        Doppel.Result result = new Doppel(home)
                .run("serve", "--config", file, "--bind", "127.0.0.1", "--iwad", home.resolve("none.wad"));
        assertThat(result.status()).isOne();
        assertThat(result.err().lines()).singleElement().asString().contains(file + ", line " + number + ": ", message);
    }

    @Test
    void anEmptyFileStartsNoOpenServer() throws IOException {
        Doppel.Result result = new Doppel(home)
                .run(
                        "serve",
                        "--config",
                        write(new byte[0]),
                        "--bind",
                        "127.0.0.1",
                        "--iwad",
                        home.resolve("none.wad"));

        assertThat(result.status()).isOne();
        assertThat(result.err()).contains("server.toml is empty");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--port=99999",
                "--http=-1",
                "--max-players=0",
                "--rate=1",
                "--bots=-1",
                "--autosave=-1",
                "--code=HELLO",
                "--lobby=ftp://x",
                "--address-attempts=0",
                "--wait-for=17",
                "--admin-key=x"
            })
    void aValueOutOfRangeIsWrongUsage(String flag) {
        Doppel.Result result =
                new Doppel(home).run("serve", "--iwad", "builtin", "--bind", "127.0.0.1", "--port", 0, flag);
        assertThat(result.status()).as(result.err()).isEqualTo(2);
    }

    @Test
    void aRoomRunsAGameFromAJar() throws IOException {
        Path services = Files.createDirectories(home.resolve("jar/META-INF/services"));
        Files.writeString(services.resolve(Game.class.getName()), Provided.class.getName());
        String game = Dots.SCHEMA.game();
        Path config =
                write(("game-jar = '../jar'\n[rooms.main]\n[rooms.other]\ngame = '" + game + "'\n").getBytes(UTF_8));
        try (Daemon server = Daemon.serve(home, "--config", config)) {
            assertThat(server.ask("rooms").findValuesAsText("game")).containsExactly("doom", game);
            assertThat(server.ask("open third game=chess").path("error").asText())
                    .contains("no game called chess", game);
        }
    }

    public static final class Provided implements DotsVariant {
        private final Dots dots = new Dots(1);

        @Override
        public Dots dots() {
            return dots;
        }
    }
}
