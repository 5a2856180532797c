package doppel.common.doom.wad;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.common.DoppelException;
import doppel.common.Limits;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DataFileTest {
    private static final byte[] WAD = new WadBuilder().lump("DEMO", "data").bytes();

    @TempDir
    Path folder;

    private DataFile open(String name, byte[] bytes) {
        return DataFile.open(WadBuilder.write(folder.resolve(name), bytes));
    }

    private void assertRefused(String name, byte[] bytes, String cause) {
        assertThatThrownBy(() -> open(name, bytes))
                .isInstanceOf(DoppelException.class)
                .hasMessageContainingAll(name, cause)
                .hasMessageNotContaining("\n");
    }

    private static List<String> lumpsOf(DataFile file) {
        return file.wads().stream()
                .flatMap(wad -> wad.lumps().stream())
                .map(lump -> lump.namespace() + " " + lump.name())
                .toList();
    }

    private static byte[] withInt(byte[] bytes, int at, int value) {
        return ByteBuffer.wrap(bytes.clone())
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(at, value)
                .array();
    }

    @Test
    void markersOfEitherSpellingSetTheNamespace() {
        WadBuilder wad = new WadBuilder();
        for (String name :
                "FF_START flat F_END SS_START TROOA1 SS_END TX_START WALL TX_END PP_START PATCH".split(" ", -1)) {
            wad.lump(name, name.contains("_") ? "" : "data");
        }
        assertThat(lumpsOf(open("a.wad", wad.bytes())))
                .containsExactly("FLATS FLAT", "SPRITES TROOA1", "TEXTURES WALL", "GLOBAL PP_START", "GLOBAL PATCH");
    }

    @Test
    void everyTruncationOfAWadIsRefused() {
        for (int length = 4; length < WAD.length; length++) {
            assertRefused("cut" + length + ".wad", Arrays.copyOf(WAD, length), "cut short");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, Integer.MAX_VALUE, Integer.MIN_VALUE, 1000})
    void wrongCountsOffsetsAndSizesAreRefused(int value) {
        for (int field : new int[] {4, 8, 16, 20}) {
            assertRefused(field + ".wad", withInt(WAD, field, value), "damaged");
        }
    }

    @Test
    void otherKindsOfFileAreNamed() {
        assertRefused("page.wad", "\ufeff\n <!DOCTYPE html><html>".getBytes(UTF_8), "web page");
        assertRefused("page.deh", "<html>".getBytes(UTF_8), "web page");
        assertRefused("empty.wad", new byte[0], "empty");
        assertRefused("maps.rar", "Rar!\u001a\7\0".getBytes(UTF_8), "RAR");
        assertRefused("run.lmp", Arrays.copyOf(new byte[] {109, 3, 1, 1}, 40), "vanilla .lmp demo");
        assertRefused("notes.wad", "some notes".getBytes(UTF_8), "not a WAD");
        assertThatThrownBy(() -> DataFile.open(folder)).hasMessageContaining("a folder");
        assertThatThrownBy(() -> DataFile.open(folder.resolve("none.wad")))
                .hasMessageContainingAll("none.wad", "no such");
    }

    @Test
    void aFileOverTheLimitIsRefusedUnread() throws IOException {
        Path huge = WadBuilder.write(folder.resolve("huge.wad"), WAD);
        try (RandomAccessFile file = new RandomAccessFile(huge.toFile(), "rw")) {
            file.setLength(Limits.WAD_BYTES + 1);
        }
        assertThatThrownBy(() -> DataFile.open(huge)).hasMessageContainingAll("huge.wad", "limit of 2 GiB");
    }

    @Test
    void aDownloadGivesItsWadsInOrderAndThenItsPatches() {
        DataFile file = open(
                "My Maps.ZIP",
                WadBuilder.zip(Map.of(
                        "My Maps/b.WAD",
                        WAD,
                        "My Maps/A.DEH",
                        "Thing 1".getBytes(UTF_8),
                        "My Maps/\u00e9t\u00e9.wad",
                        WAD,
                        "My Maps/titlepic.png",
                        new byte[9],
                        "My Maps/extras.zip",
                        new byte[9],
                        "__MACOSX/My Maps/._b.WAD",
                        new byte[9])));

        assertThat(file.wads())
                .extracting(Wad::name)
                .containsExactly("My Maps.ZIP/b.WAD", "My Maps.ZIP/\u00e9t\u00e9.wad", "My Maps.ZIP/A.DEH");
        assertThat(file.warnings()).singleElement().asString().contains("extras.zip");
    }

    @Test
    void aPk3GivesLumpsByFolderAndMapsByFileNameEvenInsideADownload() {
        byte[] pk3 = WadBuilder.zip(Map.of(
                "Flats/lava/hot.png", new byte[] {1, 2},
                "sprites/VILE^1.lmp", new byte[1],
                "textures/wall.png", new byte[1],
                "music/d_runnin.ogg", new byte[1],
                "umapinfo.txt", new byte[1],
                "source/notes.txt", new byte[1],
                "maps/map07.wad",
                        new WadBuilder().marker("MAP01").lump("TEXTMAP", "x").bytes()));

        for (DataFile file : List.of(open("mod.pk3", pk3), open("mod.zip", WadBuilder.zip(Map.of("mod.pk3", pk3))))) {
            assertThat(lumpsOf(file))
                    .containsExactly(
                            "FLATS HOT",
                            "GLOBAL D_RUNNIN",
                            "SPRITES VILE\\1",
                            "TEXTURES WALL",
                            "GLOBAL UMAPINFO",
                            "GLOBAL MAP07",
                            "GLOBAL TEXTMAP");
            assertThat(file.wads().get(0).lumps().get(0).bytes()).containsExactly(1, 2);
        }
    }

    @Test
    void aLargeWadInAnArchiveIsRead() {
        byte[] data = new byte[33 << 20];
        Random noise = new Random(1);
        IntStream.range(0, 1 << 20).forEach(at -> data[at] = (byte) noise.nextInt());
        data[data.length - 1] = 7;
        DataFile file = open(
                "big.zip",
                WadBuilder.zip(
                        Map.of("big.wad", new WadBuilder().lump("BIG", data).bytes())));
        assertThat(file.wads().get(0).lumps().get(0).data().get(data.length - 1))
                .isEqualTo((byte) 7);
    }

    @ParameterizedTest
    @ValueSource(strings = {"../x.wad", "maps/../../x.wad", "..\\x.wad", "/etc/x.wad", "C:\\x.wad"})
    void anEntryThatLeavesItsFolderIsRefused(String entry) {
        assertRefused("bad.zip", WadBuilder.zip(Map.of(entry, WAD)), "leads out of its folder");
    }

    @Test
    void archivesThatLieOrInflateWithoutEndAreRefused() {
        byte[] zip = WadBuilder.zip(Map.of("a.wad", WAD));
        int directory = new String(zip, StandardCharsets.ISO_8859_1).indexOf("PK\1\2");
        assertRefused("cut.zip", Arrays.copyOf(zip, zip.length - 30), "cut short");
        assertRefused("checksum.zip", withInt(zip, directory + 16, 1), "checksum");
        assertRefused("more.zip", withInt(zip, directory + 24, 5), "past its stated size");
        assertRefused("ratio.zip", withInt(zip, directory + 24, 1 << 30), "limit of 100 times");
        assertRefused("vast.zip", withInt(zip, directory + 24, 0xf0000000), "limit of 2 GiB");
        byte[] filler = WadBuilder.zip(Map.of("flats/a", new byte[20 << 20]));
        assertRefused("nest.zip", WadBuilder.zip(Map.of("a.pk3", filler, "b.pk3", filler)), "limit of 100 times");
        assertRefused("texts.zip", WadBuilder.zip(Map.of("readme.txt", WAD)), "holds no WAD");
    }
}
