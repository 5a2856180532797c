package doppel.cli.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.cli.Doppel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Options from {@code DOPPEL_} variables, and a password from a file. */
class EnvironmentTest {
    private static final String SERVE = "serve --iwad builtin --no-lan --autosave 0";

    @TempDir
    Path home;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(home.resolve(name), text);
    }

    @Test
    void aVariableOverridesTheConfigFileAndGivesWayToAFlag() throws IOException {
        Path config = file("server.toml", "max-players = 3\nmap = \"MAP01\"\nmode = \"team\"\nfrag-limit = 7\n");
        Doppel doppel = new Doppel(
                home,
                Map.of(
                        "DOPPEL_CONFIG", config.toString(),
                        "DOPPEL_MAX_PLAYERS", "5",
                        "DOPPEL_MAP", "MAP02",
                        "DOPPEL_MODE", "coop",
                        "DOPPEL_NO_MONSTERS", "1",
                        "DOPPEL_INFO", "region=EU, owner=Ann",
                        "DOPPEL_PASSWORD", ""));
        try (Daemon server = Daemon.of(doppel, SERVE, "--mode", "deathmatch")) {
            JsonNode room = server.ask("rooms");

            assertThat(room.findValue("maxPlayers").asInt()).isEqualTo(5);
            assertThat(room.findValue("map").asText()).isEqualTo("MAP02");
            assertThat(room.findValue("mode").asText()).isEqualTo("deathmatch");
            assertThat(room.findValue("owner").asText()).isEqualTo("Ann");
            assertThat(room.findValue("password").asBoolean()).isFalse();
            assertThat(server.ask("status").get("monsters").asInt()).isZero();
            assertThat(server.ask("options").findValue("frag-limit").asInt()).isEqualTo(7);
            assertThat(server.ask("reload").get("changed")).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "DOPPEL_PORT | tcp://10.0.0.1:13666 | DOPPEL_PORT is a whole number",
                "DOPPEL_SKILL | 9 | DOPPEL_SKILL is wrong",
                "DOPPEL_TLS | maybe | DOPPEL_TLS is true or false"
            })
    void aWrongValueIsNamedByItsVariable(String name, String value, String message) {
        Doppel.Result result = new Doppel(home, Map.of(name, value)).run("serve", "--bind", "127.0.0.1", "--no-lan");

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(message);
    }

    @Test
    void aMisspeltVariableIsPointedOut() {
        Doppel doppel = new Doppel(home, Map.of("DOPPEL_PASWORD", "sesame", "DOPPEL_LAN", "127.0.0.1"));

        assertThat(doppel.run("serve", "--help").err().lines())
                .containsExactly("warning: doppel serve ignores DOPPEL_PASWORD; did you mean DOPPEL_PASSWORD?");
    }

    @Test
    void bothEndsTakeAPasswordFromAFileAndReloadReadsItAgain() throws IOException {
        Path secret = file("secret", "\ufeffopen sesame\r\n");
        Path config = file("server.toml", "[rooms.first]\n[rooms.second]\npassword = \"own\"\n");
        Doppel doppel = new Doppel(home, Map.of("DOPPEL_PASSWORD_FILE", secret.toString()));
        try (Daemon server = Daemon.of(doppel, SERVE, "--config", config)) {
            assertThat(joins(new Doppel(home), server)).isFalse();
            assertThat(joins(new Doppel(home), server, "--password=open sesame"))
                    .isTrue();
            assertThat(joins(doppel, server)).isTrue();
            assertThat(joins(doppel, server, "--room=second", "--password=own")).isTrue();

            file("secret", "changed");
            server.ask("reload");
            assertThat(joins(new Doppel(home), server, "--password=changed")).isTrue();
        }
    }

    private static boolean joins(Doppel doppel, Daemon server, String... flags) {
        Stream<String> words = Stream.of("bots", server.address.toString(), "--light", "--seconds=0");
        return doppel.run(Stream.concat(words, Stream.of(flags)).toArray()).status() == 0;
    }

    @Test
    void anEmptyPasswordFileStopsTheServer() throws IOException {
        Doppel.Result result = new Doppel(home)
                .run("serve", "--bind=127.0.0.1", "--port=0", "--no-lan", "--password-file", file("secret", "\n"));

        assertThat(result.status()).isOne();
        assertThat(result.err()).contains("secret has no password");
    }
}
