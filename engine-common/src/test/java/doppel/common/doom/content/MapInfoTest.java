package doppel.common.doom.content;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.common.Needs;
import doppel.common.doom.content.MapInfo.BossAction;
import doppel.common.doom.content.MapInfo.Story;
import doppel.common.doom.map.MapLumps;
import doppel.common.doom.wad.Editors;
import doppel.common.doom.wad.WadBuilder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MapInfoTest {
    private static final String UMAPINFO = """
            // Two episodes
            MAP map07
            {
                LevelName = "Caf\u00e9"
                label = "VII"
                next = "arena"
                nextsecret = "MAP31"
                skytexture = "sky3"
                music = "d_evil"
                partime = 75
                intertext = "One line,",
                    "and \\"another\\"."
                interbackdrop = "FLAT5"
                bossaction = DoomImp, 23, 5
                bossaction = Deh_Actor_150, 11, 0
                episode = clear
                episode = "M_MINE", "Mine", "m"
            }
            map MAP15 { intertextsecret = clear }
            map ARENA { endpic = "CREDIT" nointermission = true }
            """;

    @TempDir
    Path folder;

    private Content withUmapinfo(byte[] text) {
        WadBuilder game = WadBuilder.iwad().lump("DEHACKED", "[STRINGS]\nC5TEXT = A secret.");
        List.of("MAP01", "MAP15", "MAP16", "MAP31").forEach(map -> game.map(map, MapLumps.ofSample()));
        WadBuilder mod = new WadBuilder().map("ARENA", MapLumps.ofSample()).map("MAP07", MapLumps.ofSample());
        Path run = folder.resolve(Integer.toHexString(Arrays.hashCode(text)));
        return Library.openExactly(
                game.writeTo(run.resolve("game.wad")),
                mod.lump("UMAPINFO", text).writeTo(run.resolve("mod.wad")));
    }

    @ParameterizedTest
    @CsvSource({
        "freedoom1.wad, E1M3, E1M4, E1M9, SKY1, D_E1M3",
        "freedoom1.wad, E2M9, E2M6, E2M9, SKY2, D_E2M9",
        "freedoom1.wad, E3M8, '', '', SKY3, D_E3M8",
        "freedoom1.wad, E4M9, E4M3, E4M9, SKY4, D_E1M9",
        "freedoom2.wad, MAP02, MAP03, MAP03, SKY1, D_STALKS",
        "freedoom2.wad, MAP15, MAP16, MAP31, SKY2, D_RUNNI2",
        "freedoom2.wad, MAP30, '', '', SKY3, D_OPENIN",
        "freedoom2.wad, MAP31, MAP16, MAP32, SKY3, D_EVIL",
    })
    void mapsLeadOnAsInDoom(String iwad, String map, String next, String secret, String sky, String music) {
        MapInfo info = Library.openExactly(Needs.iwad(iwad)).mapInfo(map);
        assertThat(List.of(info.next(), info.secretNext(), info.sky(), info.music()))
                .containsExactly(next, secret, sky, music);
    }

    @Test
    void freedoomsPatchGivesNamesParTimesAndStories() {
        Content content = Library.openExactly(Needs.iwad("freedoom2.wad"));

        assertThat(content.mapInfo("MAP04").title()).isEqualTo("MAP04: Containment Bay");
        assertThat(content.mapInfo("MAP12").parSeconds()).isEqualTo(630);
        assertThat(content.mapInfo("MAP06").story().text()).contains("\n");
        assertThat(content.mapInfo("MAP15").story().text()).isEmpty();
        assertThat(content.mapInfo("MAP15").secretStory().text()).isNotEmpty();
        assertThat(content.mapInfo("MAP07").bossActions())
                .containsExactly(new BossAction(9, 23, 666, 0x400), new BossAction(21, 30, 667, 0x800));
        assertThat(content.warnings()).isEmpty();
    }

    @Test
    void aReplacedMapDoesNotKeepTheIwadsName() {
        Path mod = new WadBuilder().map("MAP04", MapLumps.ofSample()).writeTo(folder.resolve("mod.wad"));
        MapInfo info = Library.openExactly(Needs.iwad("freedoom2.wad"), mod).mapInfo("MAP04");
        assertThat(List.of(info.title(), info.titlePicture())).containsExactly("MAP04", "");
    }

    @Test
    void umapinfoOverridesTheDefaultsHoweverItWasSaved() {
        Editors.variantsOf(UMAPINFO).forEach((editor, text) -> {
            Content content = withUmapinfo(text);
            MapInfo info = content.mapInfo("MAP07");
            assertThat(List.of(
                            info.title(), info.next(), info.secretNext(), info.sky(), info.music(), info.parSeconds()))
                    .as(editor)
                    .isEqualTo(List.of("VII: Caf\u00e9", "ARENA", "MAP31", "SKY3", "D_EVIL", 75));
            assertThat(info.story()).isEqualTo(new Story("One line,\nand \"another\".", "FLAT5", "D_READ_M"));
            assertThat(info.bossActions()).containsExactly(new BossAction(12, 23, 5), new BossAction(151, 11, 0));
            assertThat(content.episodes()).containsExactly(new Episode("Mine", "M_MINE", "MAP07"));
            assertThat(content.warnings()).isEmpty();
        });
    }

    @Test
    void anEntryDropsTheStockSecretExitAndMayEndTheGame() {
        Content content = withUmapinfo(UMAPINFO.getBytes(UTF_8));
        assertThat(content.mapInfo("MAP15").secretNext()).isEqualTo("MAP16");
        assertThat(content.mapInfo("MAP15").secretStory().text()).isEmpty();

        MapInfo last = content.mapInfo("ARENA");
        assertThat(List.of(last.next(), last.endPicture(), last.tally())).isEqualTo(List.of("", "CREDIT", false));
    }

    @Test
    void faultsInUmapinfoAreNamed() {
        assertThat(withUmapinfo("map MAP07 { next = \"MAP99\" colour = 3 }".getBytes(UTF_8))
                        .warnings())
                .containsExactly(
                        "mod.wad: UMAPINFO: the key \"colour\" is unknown, and ignored",
                        "UMAPINFO: MAP07 leads to MAP99, which does not exist");
        assertThatThrownBy(() -> withUmapinfo("map MAP07 {\n partime = soon\n}".getBytes(UTF_8)))
                .hasMessage("mod.wad: UMAPINFO, line 2: partime needs a number as value 1");
    }
}
