package doppel.cli.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.bench.Octagons;
import doppel.cli.Doppel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A map that a server's memory cannot hold, in a process with a small heap. */
class HugeMapTest {
    @Test
    void itIsRefusedOrSkippedAndTheOtherRoomGoesOn(@TempDir Path home) throws IOException {
        Path first = Octagons.write(home.resolve("first.wad"), "MAP01", 32);
        Path huge = Octagons.write(home.resolve("huge.wad"), "MAP02", 40_000);
        Path last = Octagons.write(home.resolve("last.wad"), "MAP03", 32);
        Doppel doppel = new Doppel(home, Map.of("JAVA_TOOL_OPTIONS", "-Xmx64m"));
        try (Doppel.Running server = doppel.start(
                "serve",
                "--bind=127.0.0.1",
                "--port=0",
                "--no-lan",
                "--iwad=builtin",
                "--file",
                first,
                "--file",
                huge,
                "--file",
                last)) {
            server.next();
            server.ask("open other map=MAP01");

            assertThat(server.ask("map MAP02").path("error").asText()).contains("MAP02", "memory", "-Xmx");
            assertThat(server.ask("status").path("map").asText()).isEqualTo("MAP01");

            server.ask("nextmap");
            assertThat(server.ask("status").path("map").asText()).isEqualTo("MAP03");
            assertThat(server.ask("in other status").path("map").asText()).isEqualTo("MAP01");
        }
    }
}
