package doppel.common.doom.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.common.doom.builtin.BuiltinMaps;
import doppel.common.doom.map.MapLumps;
import doppel.common.doom.wad.Namespace;
import doppel.common.doom.wad.WadBuilder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ContentTest {
    @TempDir
    Path folder;

    private Content open(WadBuilder iwad, WadBuilder... pwads) {
        Path[] files = new Path[pwads.length];
        Arrays.setAll(files, i -> pwads[i].writeTo(folder.resolve(i + ".wad")));
        return Library.openExactly(iwad.writeTo(folder.resolve("game.wad")), files);
    }

    private static WadBuilder withFlats(WadBuilder wad, String... names) {
        wad.marker("FF_START");
        Arrays.stream(names).forEach(name -> wad.lump(name, name));
        return wad.marker("F_END");
    }

    /** Each texture is 64 by 128, and has the file's one patch at (3, -4). */
    private static WadBuilder withTextures(WadBuilder wad, String patch, String... names) {
        ByteBuffer table = ByteBuffer.allocate(4 + 36 * names.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(names.length);
        IntStream.range(0, names.length).forEach(i -> table.putInt(4 + 4 * names.length + 32 * i));
        for (String name : names) {
            table.put(WadBuilder.name(name, 12))
                    .putShort((short) 64)
                    .putShort((short) 128)
                    .putInt(0);
            table.putShort((short) 1).putShort((short) 3).putShort((short) -4).put(new byte[6]);
        }
        byte[] patchNames =
                WadBuilder.buffer(12).putInt(1).put(WadBuilder.name(patch, 8)).array();
        return wad.lump("PNAMES", patchNames).lump("TEXTURE1", table.array());
    }

    @Test
    void laterFilesOverrideEarlierOnesWithinANamespace() {
        Content content = open(
                WadBuilder.iwad().lump("STEP1", "game").lump("KEPT", "game"),
                new WadBuilder().lump("STEP1", "first"),
                withFlats(new WadBuilder().lump("step1", "second"), "STEP1"));

        assertThat(content.lump("Step1").orElseThrow().bytes()).asString().isEqualTo("second");
        assertThat(content.lump("KEPT").orElseThrow().bytes()).asString().isEqualTo("game");
        assertThat(content.lump(Namespace.FLATS, "STEP1").orElseThrow().bytes())
                .asString()
                .isEqualTo("STEP1");
    }

    @Test
    void eachFilesTexturesUseItsOwnPatchNames() {
        Content content = open(
                withTextures(WadBuilder.iwad(), "OLD", "KEPT", "WALL"), withTextures(new WadBuilder(), "new", "wall"));

        assertThat(content.textures().get("KEPT").patches()).containsExactly(new TextureDefinition.Patch("OLD", 3, -4));
        assertThat(content.textures().get("WALL"))
                .isEqualTo(new TextureDefinition("WALL", 64, 128, List.of(new TextureDefinition.Patch("NEW", 3, -4))));
    }

    @Test
    void aDamagedTextureTableIsAWarning() {
        Content content =
                open(WadBuilder.iwad(), new WadBuilder().lump("TEXTURE1", new byte[] {9, 9, 9, 9, 1, 1, 1, 1}));
        assertThat(content.textures()).isEmpty();
        assertThat(content.warnings())
                .isNotEmpty()
                .allMatch(warning -> warning.startsWith("0.wad: TEXTURE1 is damaged"));
    }

    @Test
    void aStockAnimationRunsThroughWhatAFilePutsBetweenItsEnds() {
        Content content = open(
                withFlats(WadBuilder.iwad(), "NUKAGE1", "NUKAGE2", "NUKAGE3"),
                withFlats(new WadBuilder(), "NUKAGE1", "GOO", "SLOP", "NUKAGE3"));

        assertThat(content.animations())
                .containsExactly(new Animation(true, List.of("NUKAGE1", "GOO", "SLOP", "NUKAGE3"), 8));
        assertThat(content.switches()).containsEntry("SW2COMP", "SW1COMP");
    }

    @Test
    void animatedAndSwitchesReplaceTheStockLists() {
        ByteBuffer animated =
                ByteBuffer.allocate(24).order(ByteOrder.LITTLE_ENDIAN).put((byte) 1);
        animated.put(WadBuilder.name("FAN3", 9))
                .put(WadBuilder.name("fan1", 9))
                .putInt(4)
                .put((byte) -1);
        ByteBuffer switches =
                ByteBuffer.allocate(40).order(ByteOrder.LITTLE_ENDIAN).put(WadBuilder.name("UP", 9));
        switches.put(WadBuilder.name("DOWN", 9)).putShort((short) 3);
        Content content = open(
                withFlats(WadBuilder.iwad(), "NUKAGE1", "NUKAGE3"),
                withTextures(new WadBuilder(), "P", "FAN1", "FAN2", "FAN3")
                        .lump("ANIMATED", animated.array())
                        .lump("SWITCHES", switches.array()));

        assertThat(content.animations()).containsExactly(new Animation(false, List.of("FAN1", "FAN2", "FAN3"), 4));
        assertThat(content.switches()).isEqualTo(Map.of("UP", "DOWN", "DOWN", "UP"));
    }

    @Test
    void aGameStartsAtTheFirstMapThatAPwadBrings() {
        Content content = open(
                WadBuilder.iwad().map("MAP01", MapLumps.ofSample()),
                new WadBuilder().map("MAP100", MapLumps.ofSample()).map("MAP21", MapLumps.ofSample()));

        assertThat(content.mapNames()).containsExactly("MAP01", "MAP21", "MAP100");
        assertThat(content.firstMap()).isEqualTo("MAP21");
        assertThat(content.map("map100").name()).isEqualTo("MAP100");
        assertThatThrownBy(() -> content.map("E1M1"))
                .hasMessage("game.wad + 0.wad has no map \"E1M1\"; it has MAP01, MAP21, MAP100");
    }

    @Test
    void theBuiltInWorldLeadsThroughAllOfItsMaps() {
        Content content = Content.builtin();
        List<String> played = Stream.iterate(
                        content.firstMap(),
                        map -> !map.isEmpty(),
                        map -> content.mapInfo(map).next())
                .toList();

        assertThat(played).isEqualTo(BuiltinMaps.names());
        assertThat(played)
                .filteredOn(map -> !content.mapInfo(map).story().text().isEmpty())
                .containsExactly(played.get(played.size() - 1));
        assertThat(content.files()).isEmpty();
        assertThat(content.animations()).contains(new Animation(true, List.of("NUKAGE1", "NUKAGE2", "NUKAGE3"), 8));
    }

    @Test
    void whatIsMadeForOtherEnginesAndGamesIsNamed() {
        WadBuilder mod = new WadBuilder()
                .lump("DECORATE", "actor")
                .lump("EMAPINFO", "map")
                .lump("COMPLVL", "mbf21\n");
        assertThat(String.join("\n", open(WadBuilder.iwad(), mod).warnings()))
                .contains("0.wad: it has DECORATE", "0.wad: it has EMAPINFO")
                .doesNotContain("MBF21", "COMPLVL");

        Path heretic = WadBuilder.iwad()
                .marker("TINTTAB")
                .marker("ADVISOR")
                .marker("E1M1")
                .writeTo(folder.resolve("h.wad"));
        assertThatThrownBy(() -> Library.openExactly(heretic)).hasMessageContaining("h.wad is Heretic's IWAD");
    }
}
