package doppel.client.doom.art.drawn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.common.doom.builtin.BuiltinMaps;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.FrameDef;
import doppel.common.doom.map.MapData;
import doppel.common.doom.map.MapData.SideData;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrawnArtTest {
    /** Frames past these are Boom's and MBF's, whose art comes with the files that use them. */
    private static final int DOOM_FRAMES = 967;

    private static final DrawnArt ART = new DrawnArt();

    private static int[] pixels(Sheet sheet) {
        return IntStream.range(0, sheet.width() * sheet.height())
                .map(sheet::index)
                .toArray();
    }

    private static int inked(Sheet sheet) {
        return (int) IntStream.of(pixels(sheet)).filter(index -> index >= 0).count();
    }

    @Test
    void everyStockFrameIsDrawn() {
        Definitions stock = Definitions.stock();
        Set<String> seen = new HashSet<>();
        // Frame 1 only puts the weapon's light out, and lasts no time.
        for (int number = 2; number < DOOM_FRAMES; number++) {
            FrameDef frame = stock.frame(number);
            String name = stock.sprites().get(frame.sprite());
            String label = name + (char) ('A' + frame.letter());
            assertThat(ART.spriteNames()).contains(name);
            if (seen.add(label)) {
                assertThat(inked(ART.sprite(name, frame.letter(), number % 8)))
                        .as(label)
                        .isPositive();
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"PLAY, N", "POSS, L", "TROO, M", "SARG, N", "HEAD, L"})
    void aCreatureHasEightSidesAndFallsWhenItDies(String sprite, char corpse) {
        Sheet alive = ART.sprite(sprite, 0, 0);

        assertThat(IntStream.range(0, 8).map(side -> Arrays.hashCode(pixels(ART.sprite(sprite, 0, side)))))
                .doesNotHaveDuplicates();
        assertThat(alive.topOffset()).isBetween(48, 68).isGreaterThanOrEqualTo(alive.height());
        assertThat(ART.sprite(sprite, corpse - 'A', 0).height()).isLessThan(alive.height() * 3 / 4);
    }

    @Test
    void theThirdRotationFacesLeftAsInDoom() {
        Sheet aiming = ART.sprite("PLAY", 'F' - 'A', 2);

        assertThat(aiming.leftOffset()).isGreaterThan(aiming.width() * 2 / 3);
    }

    @Test
    void thePlayerWearsTheRangeThatColoursReplace() {
        Sheet player = ART.sprite("PLAY", 0, 0);

        assertThat(IntStream.of(pixels(player)).filter(index -> index >= 112 && index < 128))
                .hasSizeGreaterThan(inked(player) / 3);
    }

    @Test
    void everyRecipeIsPainted() {
        ART.surfaceNames()
                .forEach(name -> assertThat(inked(ART.texture(name))).as(name).isPositive());
        for (Words.Block recipe : Words.blocks("pictures.txt")) {
            assertThat(inked(ART.picture(recipe.heading().next()).orElseThrow()))
                    .isPositive();
        }
    }

    @Test
    void theFontAndTheFaceHaveDoomsNames() {
        Stream<String> letters = IntStream.rangeClosed('!', '_').mapToObj("STCFN%03d"::formatted);
        Stream<String> others = Stream.of(
                "STTNUM0",
                "STYSNUM9",
                "STGNUM7",
                "STTMINUS",
                "STTPRCNT",
                "STFST00",
                "STFST42",
                "STFTL10",
                "STFTR30",
                "STFOUCH4",
                "STFEVL0",
                "STFKILL2");

        assertThat(Stream.concat(letters, others))
                .allMatch(name -> ART.picture(name).isPresent());
        assertThat(ART.picture("M_NEWG")).isEmpty();
    }

    @Test
    void theBuiltinMapsUseNoStandIn() {
        for (String name : BuiltinMaps.names()) {
            MapData map = BuiltinMaps.read(name);
            Set<String> used = new HashSet<>(Set.of(BuiltinMaps.sky(name)));
            map.sectors().forEach(sector -> used.addAll(List.of(sector.floorFlat(), sector.ceilingFlat())));
            for (SideData side : map.sides()) {
                used.addAll(List.of(side.upper(), side.middle(), side.lower()));
            }
            used.remove("");
            assertThat(used).isSubsetOf(ART.surfaceNames());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "BIGDOOR2, DOOR",
        "DOORBLU, KEYBLUE",
        "DOORTRAK, TRACK",
        "SW1BRN1, SW1COMP",
        "SW2BRN1, SW2COMP",
        "MIDGRATE, GRATE",
        "BROVINE2, MOSSY",
        "RSKY2, SKY1"
    })
    void aTexturesNameChoosesItsStandIn(String missing, String standIn) {
        assertThat(ART.texture(missing)).isSameAs(ART.texture(standIn));
    }

    @Test
    void aMissingLiquidStillMoves() {
        assertThat(Stream.of("SWATER1", "SWATER2", "SWATER3", "SWATER4").map(ART::flat))
                .containsExactlyInAnyOrderElementsOf(Stream.of("FWATER1", "FWATER2", "FWATER3", "FWATER4")
                        .map(ART::flat)
                        .toList());
    }

    @Test
    void everyStandInExists() {
        for (Words.Block kind : Words.blocks("stand-ins.txt")) {
            kind.body().forEach(rule -> assertThat(rule.rest().stream().skip(1)).isSubsetOf(ART.surfaceNames()));
        }
    }

    @Test
    void aMistakeInAModelIsNamedWithItsLine() {
        Words.Block block =
                Words.blocks("test.txt", "egg\n\n  ball 0,0,0 4 purple:50").get(0);
        Map<String, Words.Block> library = Map.of(block.heading().next(), block);

        assertThatThrownBy(() -> ModelReader.read("egg", library, block.heading()))
                .hasMessage("test.txt, line 3: there is no ramp called \"purple\"");
    }
}
