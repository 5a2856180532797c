package doppel.cli.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.bench.DsdaDoom;
import doppel.cli.Doppel;
import doppel.client.platform.desktop.OffscreenContext;
import doppel.common.DoppelException;
import doppel.common.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RenderBenchTest {
    @Test
    void bothEnginesTakeTheSameWalk(@TempDir Path home) throws IOException {
        Needs.that(DsdaDoom.installed().isPresent(), "dsda-doom is not installed");
        Needs.program("xvfb-run");
        try {
            OffscreenContext.open().close();
        } catch (DoppelException e) {
            Needs.that(false, e.getMessage());
        }
        Path inputs = Files.writeString(home.resolve("walk"), "8 50 0 2\n4 25 -40 0\n");
        JsonNode result = new Doppel(home)
                .run(
                        "bench",
                        "render",
                        "--iwad",
                        Needs.iwad("freedoom2.wad"),
                        "--map",
                        "map01",
                        "--inputs",
                        inputs,
                        "--json")
                .json();
        assertThat(result.get("frames").asInt()).isEqualTo(12);
        assertThat(result.get("drift").asDouble()).isLessThan(0.01);
        assertThat(result.get("ratio").asDouble()).isPositive();
    }
}
