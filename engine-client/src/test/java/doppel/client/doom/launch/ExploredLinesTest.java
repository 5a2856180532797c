package doppel.client.doom.launch;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.game.Setting;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExploredLinesTest {
    private static final Setting FIRST_MAP = new Setting("MAP01", "coop", List.of());

    @TempDir
    Path folder;

    @Test
    void theExploredAutomapOutlastsALoadAndARestartAndStaysInItsGame() {
        ExploredLines first = new ExploredLines(folder);
        first.enter("campaign", FIRST_MAP).set(7);
        assertThat(first.enter("campaign", FIRST_MAP).stream()).containsExactly(7);
        assertThat(first.enter("test", FIRST_MAP).stream()).isEmpty();

        ExploredLines restarted = new ExploredLines(folder);
        assertThat(restarted.enter("campaign", new Setting("MAP02", "coop", List.of())).stream())
                .isEmpty();
        assertThat(restarted.enter("campaign", FIRST_MAP).stream()).containsExactly(7);
    }
}
