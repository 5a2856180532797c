package doppel.client.doom.art;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.Needs;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.Library;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.FrameDef;
import doppel.common.doom.wad.Namespace;
import doppel.common.doom.wad.WadBuilder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArtTest {
    private static final int DOOM_FRAMES = 967;

    private static final int CLEAR = Picture.CLEAR;

    @TempDir
    Path folder;

    private static WadBuilder game() {
        return WadBuilder.iwad().lump("PLAYPAL", Lumps.greyPalette());
    }

    private Content content(WadBuilder iwad, WadBuilder pwad) {
        return Library.openExactly(iwad.writeTo(folder.resolve("game.wad")), pwad.writeTo(folder.resolve("extra.wad")));
    }

    private Art art(WadBuilder pwad) {
        return new Art(content(game(), pwad.marker("CREDITS")));
    }

    /** Defines WALL, one pixel tall, from the patches ONE and TWO at those places. */
    private static WadBuilder wall(int width, int firstX, int secondX) {
        return wall(width, 1, firstX, 0, secondX);
    }

    private static WadBuilder wall(int width, int height, int firstX, int firstY, int secondX) {
        ByteBuffer names = ByteBuffer.allocate(20)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(2)
                .put(WadBuilder.name("ONE", 8))
                .put(WadBuilder.name("two", 8));
        ByteBuffer table = ByteBuffer.allocate(50)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(1)
                .putInt(8)
                .put(WadBuilder.name("WALL", 8));
        IntStream.of(0, 0, width, height, 0, 0, 2, firstX, firstY, 0, 0, 0, secondX, 0, 1, 0, 0)
                .forEach(value -> table.putShort((short) value));
        return new WadBuilder().lump("PNAMES", names.array()).lump("TEXTURE1", table.array());
    }

    private static WadBuilder between(String prefix, String name, byte[] lump) {
        return new WadBuilder().marker(prefix + "_START").lump(name, lump).marker(prefix + "_END");
    }

    @Test
    void laterPatchesCoverEarlierOnesAndGapsStayClear() {
        Art art = art(wall(4, -1, 1).lump("ONE", Lumps.row(1, 2, 3)).lump("TWO", Lumps.row(8, 9)));

        assertThat(Lumps.pixels(art.texture("wall"))).containsExactly(2, 8, 9, CLEAR);
        assertThat(art.warnings()).isEmpty();
    }

    /** As dsda-doom shows Freedoom's TEKWALL5 and CRBWDL12. */
    @Test
    void aRunThatStartsAboveItsTextureIsMovedDownButLaterRunsAreNot() {
        byte[] twoRuns = Lumps.patch(5, 0, 0, new int[] {0, 2, 0, 1, 2, 0, 4, 1, 0, 3, 0});
        Art art = art(wall(1, 4, 0, -1, 9).lump("ONE", twoRuns).lump("TWO", Lumps.row(8)));

        assertThat(Lumps.pixels(art.texture("WALL"))).containsExactly(1, 2, CLEAR, 3);
    }

    @Test
    void aMissingPatchIsFilledIn() {
        Art art = art(wall(4, 0, 2).lump("ONE", Lumps.row(1, 2)));

        assertThat(Lumps.pixels(art.texture("WALL"))).startsWith(1, 2).doesNotContain(CLEAR);
        assertThat(art.warnings()).containsExactly("patch TWO is missing");
    }

    @Test
    void aTextureOfAbsurdSizeGetsAStandIn() {
        Art art = art(wall(30_000, 0, 0));

        assertThat(art.texture("WALL").width()).isEqualTo(128);
        assertThat(art.warnings()).singleElement().asString().contains("WALL", "past the limit");
    }

    @Test
    void aPngBetweenTextureMarkersIsATexture() {
        assertThat(Lumps.pixels(art(between("TX", "GLASS", Lumps.smallPng())).texture("GLASS")))
                .containsExactly(200, CLEAR, 10);
    }

    @Test
    void aLumpNamedForTwoSidesIsMirroredOnTheSecond() {
        Art art = art(between("SS", "TROOB2B8", Lumps.row(1, 2, 3)));

        assertThat(Lumps.pixels(art.sprite("TROO", 1, 1))).containsExactly(1, 2, 3);
        assertThat(Lumps.pixels(art.sprite("TROO", 1, 7))).containsExactly(3, 2, 1);
        assertThat(art.sprite("TROO", 1, 7).leftOffset()).isEqualTo(3);
    }

    @Test
    void anAddedFileReplacesOnlyTheSidesThatItHas() {
        WadBuilder iwad = game().marker("S_START").lump("TROOA0", Lumps.row(1)).marker("S_END");
        Art art = new Art(content(iwad, between("SS", "TROOA3", Lumps.row(2))));

        assertThat(IntStream.range(0, 8).map(side -> art.sprite("TROO", 0, side).index(0, 0)))
                .containsExactly(1, 1, 2, 1, 1, 1, 1, 1);
    }

    @Test
    void whatIsMissingOrAStubGetsAStandInAndOneWarning() {
        Art art = art(between("FF", "STUB", new byte[4])
                .marker("SS_START")
                .lump("POSSA0", new byte[3])
                .marker("SS_END"));

        for (int side = 0; side < 8; side++) {
            assertThat(art.texture("NOWHERE").opaque()).isTrue();
            assertThat(art.flat("STUB").width()).isEqualTo(64);
            assertThat(art.sprite("POSS", 0, side).height()).isGreaterThan(48);
            assertThat(art.sprite("WXYZ", side, 0).height()).isGreaterThan(8);
        }
        assertThat(art.warnings())
                .containsExactly(
                        "texture NOWHERE is missing",
                        "extra.wad: STUB cannot be shown: it has 4 bytes, and a flat needs 4096",
                        "extra.wad: POSSA0 cannot be shown: it has only 3 bytes",
                        "sprite WXYZ is missing, or lacks frames");
    }

    @Test
    void aStandInIsShownInTheLoadedPalette() {
        Art grey = art(new WadBuilder());
        Art builtin = new Art(Content.builtin());
        int lampX = 18;
        int lampY = 32;

        assertThat(builtin.palette().rgb(builtin.flat("LAMPS").index(lampX, lampY)) & 0xff)
                .isGreaterThan(200);
        assertThat(grey.flat("LAMPS").index(lampX, lampY)).isGreaterThan(200);
    }

    @Test
    void decodingStopsWhenTheBudgetIsSpent() {
        Art art = new Art(
                content(
                        game(),
                        new WadBuilder().lump("FIRST", Lumps.row(1, 2, 3)).lump("NEXT", Lumps.row(4))),
                3);

        assertThat(List.of(art.has("FIRST"), art.has("NEXT"))).containsExactly(true, false);
        assertThat(art.warnings()).singleElement().asString().contains("NEXT", "memory");
    }

    @Test
    void tablesThatAFileLacksAreDerivedFromItsPalette() {
        Art art = art(new WadBuilder().lump("COLORMAP", new byte[10]));
        byte[] colormap = art.colormap();

        assertThat(IntStream.of(0, 16, 32, 33).map(row -> colormap[row * 256 + 200] & 0xff))
                .containsExactly(200, 100, 55, 0);
        assertThat(art.palette(3).rgb(0)).isEqualTo(0x550000);
        assertThat(art.warnings()).singleElement().asString().contains("COLORMAP is ignored");
    }

    @ParameterizedTest
    @CsvSource({"0, 112", "1, 96", "2, 64", "3, 32"})
    void theFirstFourPlayersWearDoomsColours(int player, int ramp) {
        byte[] table = new Art(Content.builtin()).palette().translation(player);

        assertThat(IntStream.of(111, 112, 127, 128).map(index -> table[index] & 0xff))
                .containsExactly(111, ramp, ramp + 15, 128);
    }

    @Test
    void freedoomNeedsNoStandIn() {
        Content freedoom = Library.openExactly(Needs.iwad("freedoom2.wad"));
        Art art = new Art(freedoom);

        freedoom.textures().keySet().forEach(art::texture);
        freedoom.lumps(Namespace.FLATS).forEach(flat -> art.flat(flat.name()));
        Definitions stock = Definitions.stock();
        for (int number = 0; number < DOOM_FRAMES; number++) {
            FrameDef frame = stock.frame(number);
            if (frame.tics() != 0) {
                art.sprite(stock.sprites().get(frame.sprite()), frame.letter(), number);
            }
        }

        assertThat(art.warnings()).isEmpty();
        assertThat(List.of(art.picture("STBAR").width(), art.picture("STBAR").height()))
                .containsExactly(320, 32);
    }
}
