package doppel.cli.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.cli.Doppel;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real processes and a lobby, where nobody can reach anybody but the lobby. */
class BehindNatIT {
    private static final String LOBBY = " --lobby http://" + Households.HUB + ":13667";

    private final List<Doppel.Running> processes = new ArrayList<>();

    @TempDir
    Path folder;

    private Households homes;

    @BeforeEach
    void build() throws IOException {
        homes = new Households();
        for (String name : List.of("host", "ann", "bob")) {
            homes.add(name);
        }
    }

    @AfterEach
    void tearDown() throws IOException {
        processes.forEach(Doppel.Running::close);
        processes.forEach(Doppel.Running::status);
        if (homes != null) {
            homes.close();
        }
    }

    private Doppel.Running start(String home, String line) throws IOException {
        Doppel.Running process =
                new Doppel(folder.resolve(home)).startUnder(homes.in(home), (Object[]) line.split(" "));
        processes.add(process);
        return process;
    }

    private static void awaitLog(Doppel.Running process, String text) {
        Awaitility.await()
                .atMost(Duration.ofMinutes(2))
                .untilAsserted(() -> assertThat(process.errors()).contains(text));
    }

    @Test
    void aGameSurvivesItsHostUnderTheSameCodeAndGoesBackToIt() throws IOException {
        start("hub", "lobby --bind " + Households.HUB).next();
        String serve = "serve --iwad builtin --no-monsters --no-exit --migration --resume --tls --no-lan" + LOBBY;
        Doppel.Running host = start("host", serve);
        String code = host.next().path("codes").path("main").asText();
        awaitLog(host, "is listed");
        Doppel.Running ann = start("ann", "bots " + code + " --name ann --will-host" + LOBBY);
        Doppel.Running bob = start("bob", "bots " + code + " --name bob" + LOBBY);
        awaitLog(host, "bob1 joined");
        awaitLog(host, "1 standing by");
        assertThat(host.ask("save before").has("file")).isTrue();

        host.close();

        awaitLog(ann, "bob1 joined");
        awaitLog(ann, "doppel join " + code);
        Doppel.Running late = start("bob", "bots " + code + " --name late --seconds 1" + LOBBY);
        assertThat(late.status()).as(late::errors).isZero();
        assertThat(ann.errors()).contains("late1 joined");

        Doppel.Running again = start("host", serve);
        assertThat(again.next().path("codes").path("main").asText()).isEqualTo(code);
        awaitLog(again, "has its game back");
        awaitLog(again, "ann1 joined");
        awaitLog(again, "bob1 joined");
        assertThat(again.ask("rooms").findValuesAsText("code")).containsExactly(code);
        awaitLog(again, "1 standing by");
        bob.terminate();
        JsonNode tally = bob.next();
        assertThat(tally.path("migrations").asInt()).isEqualTo(2);
        assertThat(tally.path("dropped").asInt()).isZero();
    }
}
