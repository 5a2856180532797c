package doppel.common.doom.content;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.doom.defs.Complevel;
import doppel.common.doom.defs.Quirk;
import doppel.common.doom.wad.WadBuilder;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The options and their defaults are those of MBF21's specification. */
class MapRulesTest {
    private static Content with(String level, String options) {
        return InMemory.content(
                new WadBuilder().lump("COMPLVL", level).lump("OPTIONS", options).read());
    }

    private static Set<Quirk> quirks(Content content) {
        return content.mapRules().quirks(Complevel.AUTO);
    }

    @ParameterizedTest
    @CsvSource({"2, VANILLA", "4, VANILLA", "Plutonia, VANILLA", "9, BOOM", "11, MBF", "21, MBF21", "MBF21, MBF21"})
    void prboomsNumbersNameLevels(String word, Complevel level) {
        assertThat(Complevel.find(word)).contains(level);
    }

    @Test
    void theHostsChoiceCountsOverTheLump() {
        Content content = with("Vanilla\r\n\0", "");

        assertThat(content.warnings()).isEmpty();
        assertThat(quirks(content)).contains(Quirk.ZERO_TAGS).doesNotContain(Quirk.MBF21_MAPS);
        assertThat(content.mapRules().quirks(Complevel.MBF21))
                .contains(Quirk.MBF21_MAPS)
                .doesNotContain(Quirk.ZERO_TAGS);
    }

    @Test
    void optionsTurnQuirksOnAndOffAndTheLastWordCounts() {
        String options =
                "# General\r\n  COMP_FLOORS\t1\r\ncomp_zerotags 1\ncomp_zerotags 0\ncomp_ledgeblock 0 // Boom's\nhud_secrets 1";
        Content content = InMemory.content(new WadBuilder()
                .lump("COMPLVL", "mbf21")
                .lump("OPTIONS", options.getBytes(UTF_16))
                .read());

        assertThat(content.warnings()).isEmpty();
        assertThat(quirks(content))
                .contains(Quirk.STUCK_FLOORS, Quirk.KNOCKED_OFF_LEDGES)
                .doesNotContain(Quirk.PLANES_STOP, Quirk.ZERO_TAGS);
    }

    @Test
    void enginesBeforeMbfHaveNoOptions() {
        assertThat(quirks(with("boom", "comp_zerotags 1"))).doesNotContain(Quirk.ZERO_TAGS);
        assertThat(quirks(with("mbf", "comp_zerotags 1"))).contains(Quirk.ZERO_TAGS);
    }

    @Test
    void whatIsWrongOrLackingIsNamed() {
        Content content = with("zdoom", "weapon_recoil 1\nmonkeys 0\ncomp_stairs yes");

        assertThat(quirks(content)).isEqualTo(quirks(Content.builtin()));
        assertThat(String.join("\n", content.warnings()))
                .contains("COMPLVL", "zdoom", "line 3: comp_stairs needs 0 or 1", "play ignores weapon_recoil 1")
                .doesNotContain("monkeys");
    }
}
