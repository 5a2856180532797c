package doppel.cli.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.cli.Background;
import doppel.cli.Doppel;
import doppel.common.socket.Links;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code doppel bots --light}, against a real server. */
class LightBotsTest {
    @TempDir
    Path home;

    @Test
    void theyJoinWithAPasswordAndPlayThroughAChangeOfMap() throws IOException {
        Doppel doppel = new Doppel(home);
        Path script = Files.writeString(home.resolve("run.inputs"), "1 50 0 0");
        try (Daemon server = Daemon.serve(home, "--password", "sesame")) {
            Background bots = doppel.startHere(
                    "bots", server.address, "--light", "--count", 3, "--password", "sesame", "--inputs", script);
            try (bots) {
                Links.await().until(() -> server.players("main").size() == 3);
                assertThat(server.ask("map MAP02").has("error")).isFalse();
                Links.await().until(() -> server.players("main").size() == 3);
                JsonNode start = firstPlayer(server);
                Links.await().until(() -> {
                    JsonNode now = firstPlayer(server);
                    return !now.get("x").equals(start.get("x")) || !now.get("y").equals(start.get("y"));
                });
            }
            JsonNode tally = bots.next();
            assertThat(bots.status()).as(bots.errors()).isZero();
            assertThat(tally.get("connected").asInt()).isEqualTo(3);
            assertThat(tally.get("dropped").asInt()).isZero();
            assertThat(tally.get("frames").asInt()).isPositive();
        }
    }

    private JsonNode firstPlayer(Daemon server) {
        String save = server.ask("save look").get("file").asText();
        return new Doppel(home).run("dump", save, "--json").json().at("/tables/players/0");
    }

    @Test
    void aRefusalIsNamedAndFailsTheCommand() throws IOException {
        try (Daemon server = Daemon.serve(home, "--max-players", 2)) {
            Doppel.Result result =
                    new Doppel(home).run("bots", server.address, "--light", "--count", 3, "--seconds", 0);

            assertThat(result.status()).isOne();
            assertThat(result.out()).contains("connected 2");
            assertThat(result.err()).contains("the room is full");
        }
    }

    @Test
    void whatNeedsAWorldIsWrongUsage() {
        Doppel.Result result =
                new Doppel(home).run("bots", "127.0.0.1:1", "--light", "--record", home.resolve("a.zip"));

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("--light bots keep no world");
    }
}
