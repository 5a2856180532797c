package doppel.common.doom.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.common.Needs;
import doppel.common.doom.defs.Tsv;
import doppel.common.doom.map.MapData;
import doppel.common.doom.map.MapLumps;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.wad.WadBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WadReportTest {
    private final Library library = Library.of(null, List.of());

    @TempDir
    Path folder;

    private List<String> counts(Path file) {
        return WadReport.of(library, file).maps().stream()
                .map(map ->
                        "%s %d %d %d %d".formatted(map.name(), map.lines(), map.sides(), map.sectors(), map.things()))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"freedoom1.wad", "freedoom2.wad", "freedm.wad"})
    void freedoomsMapsAgreeWithTheCensus(String iwad) {
        assertThat(counts(Needs.iwad(iwad)))
                .containsExactlyElementsOf(Tsv.read(getClass(), "freedoom-maps.tsv").stream()
                        .filter(row -> row.text("wad").equals(iwad))
                        .map(row -> String.join(" ", row.cells().subList(1, 6)))
                        .toList());
    }

    @Test
    void communityMapsAgreeWithTheirCensus() throws IOException {
        Map<String, List<String>> census = new TreeMap<>();
        Files.readAllLines(Needs.corpus().resolve("MAPS.tsv")).stream()
                .skip(1)
                .map(line -> List.of(line.split("\t", -1)))
                .forEach(row -> census.computeIfAbsent(row.get(0).replaceFirst("[:/].*", ""), file -> new ArrayList<>())
                        .add(row.get(1) + " " + String.join(" ", row.subList(4, 8))));

        assertThat(census).isNotEmpty();
        census.forEach((file, maps) ->
                assertThat(counts(Needs.corpus().resolve(file))).as(file).containsExactlyInAnyOrderElementsOf(maps));
    }

    @Test
    void missingArtAndUnknownPartsGiveOneWarningEach() {
        MapData map = new TestMap()
                .room(256)
                .texture("NOSUCH")
                .thing(9999, 32, 0, 0)
                .thing(9999, 64, 0, 0)
                .special(6)
                .room(256)
                .texture("NOSUCH")
                .entrance(999, 0)
                .build();
        Path file = new WadBuilder().map("MAP05", MapLumps.binary(map)).writeTo(folder.resolve("odd.wad"));

        assertThat(WadReport.of(
                                Library.of(
                                        null,
                                        List.of(Needs.iwad("freedoom2.wad").getParent())),
                                file)
                        .warnings())
                .containsExactlyInAnyOrder(
                        "MAP05: stand-ins replace the missing textures and flats NOSUCH",
                        "MAP05: play ignores the unknown thing types 9999",
                        "MAP05: play ignores the unknown line specials 999",
                        "MAP05: play ignores the unknown sector types 6");
    }

    @Test
    void linesWhoseTagMatchesNothingShareOneWarning() {
        int lowersFloor = 38;
        int teleports = 97;
        int teleportsToLine = 244;
        int opensItself = 1;
        TestMap map = new TestMap().room(64).tag(1).entrance(lowersFloor, 1);
        map.room(64).entrance(lowersFloor, 7).room(64).entrance(lowersFloor, 0);
        map.room(64).entrance(teleports, 7).room(64).entrance(teleports, 0);
        map.room(64).entrance(teleportsToLine, 7).room(64).entrance(teleportsToLine, 8);
        map.room(64).entrance(opensItself, 9);
        Path file = new WadBuilder().map("MAP05", MapLumps.binary(map.build())).writeTo(folder.resolve("tags.wad"));

        assertThat(WadReport.of(library, file).warnings())
                .containsExactly("MAP05: play ignores the lines whose tag matches nothing: 3, 6, 9, 18");
    }

    @Test
    void aSongInAnotherFormatIsNamed() {
        Path file = new WadBuilder()
                .lump("D_RUNNIN", "ID3 and so on")
                .lump("D_STALKS", "MThd")
                .writeTo(folder.resolve("a.wad"));
        assertThat(WadReport.of(library, file).warnings())
                .singleElement()
                .asString()
                .endsWith("WAV: D_RUNNIN");
    }

    @Test
    void aHereticMapIsNamed() {
        MapData map = new TestMap().room(256).floorFlat("FLOOR04").build();
        Path file = new WadBuilder().map("E1M1", MapLumps.binary(map)).writeTo(folder.resolve("h.wad"));
        assertThat(WadReport.of(library, file).warnings())
                .singleElement()
                .asString()
                .contains("E1M1", "Heretic");
    }

    @Test
    void aDamagedMapIsAWarningUnlessItIsTheOnlyOne() {
        WadBuilder wad = new WadBuilder().marker("MAP01").lump("THINGS", new byte[10]);
        Path alone = wad.writeTo(folder.resolve("alone.wad"));
        Path both = wad.map("MAP02", MapLumps.ofSample()).writeTo(folder.resolve("both.wad"));

        assertThatThrownBy(() -> WadReport.of(library, alone)).hasMessage("alone.wad: MAP01 has no LINEDEFS lump");
        assertThat(WadReport.of(library, both).warnings())
                .singleElement()
                .asString()
                .startsWith("MAP01 cannot be played");
    }
}
