package doppel.common.doom.wad;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WarningsTest {
    private final Warnings warnings = new Warnings("a.deh");

    @Test
    void aCountNeverHidesAnotherCause() {
        IntStream.rangeClosed(1, 128).forEach(thing -> warnings.add("flag", "A", "thing " + thing + " has flag A"));
        warnings.add("flag", "B", "thing 200 has flag B");
        assertThat(warnings.list())
                .containsExactly("a.deh: thing 1 has flag A (and 127 more)", "a.deh: thing 200 has flag B");
    }

    @Test
    void endlessCausesShareALastLine() {
        IntStream.rangeClosed(1, 1000).forEach(flag -> warnings.add("flag", "F" + flag, "flag F" + flag));
        assertThat(warnings.list()).hasSize(21).endsWith("a.deh: among others of its kind, flag F21 (and 979 more)");
    }
}
