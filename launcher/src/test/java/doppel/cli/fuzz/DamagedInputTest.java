package doppel.cli.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The fuzz targets on a fixed series of damaged inputs: each is taken or refused in one line, and nothing else. */
class DamagedInputTest {
    private static final int ROUNDS = Boolean.getBoolean("doppel.sweep") ? 5000 : 60;

    private final PrintStream log = System.err;

    /** Damaged input draws hundreds of warnings, which would bury the build's own. */
    @BeforeEach
    void muteTheLog() {
        System.setErr(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
    }

    @AfterEach
    void restoreTheLog() {
        System.setErr(log);
    }

    @ParameterizedTest
    @EnumSource
    void damagedInputIsTakenOrRefused(Parser parser) {
        Target target = parser.target();
        List<byte[]> seeds = target.seeds();
        seeds.forEach(target::read);
        for (int round = 0; round < ROUNDS; round++) {
            byte[] input = new Mutator(round).damage(seeds.get(round % seeds.size()));
            assertThatCode(() -> target.accepts(input)).as("round %d", round).doesNotThrowAnyException();
        }
    }
}
