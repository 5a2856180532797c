package doppel.cli.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.cli.files.Shell;
import doppel.common.archive.Meta;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DemoBenchTest {
    @Test
    void itMeasuresAWholeDemoOfARealFight(@TempDir Path home) {
        Shell shell = new Shell(home);
        Path demo = home.resolve("match.demo.zip");

        JsonNode figures = shell.run("bench", "demo", "--iwad", "builtin", "--minutes", 1, "--keep", demo, "--json")
                .json();

        shell.run("verify", demo);
        assertThat(Meta.of(demo).players()).hasSize(8);
        assertThat(Meta.of(demo).length()).isBetween(Duration.ofSeconds(59), Duration.ofSeconds(61));
        assertThat(figures.get("deaths").asInt()).isPositive();
        assertThat(figures.get("heapMegabytesAtEachFifth")).hasSize(5);
        assertThat(figures.at("/seekMillis/p99").asDouble()).isPositive();
    }
}
