package doppel.cli.bench;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.bench.Workbench;
import doppel.common.doom.content.Library;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class WorkbenchTest {
    @Test
    void aSceneWithNoServerProcessIsNotReportedAgainAsAnotherReleases() {
        AtomicInteger runs = new AtomicInteger();
        try (Workbench bench = new Workbench(Library.of(null, List.of()), 0, 1, (text, fields) -> {})) {
            bench.run(runs::incrementAndGet, Path.of("other.jar"));
        }
        assertThat(runs).hasValue(1);
    }
}
