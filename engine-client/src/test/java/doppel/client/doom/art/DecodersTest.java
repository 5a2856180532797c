package doppel.client.doom.art;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.common.DoppelException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DecodersTest {
    private static final int CLEAR = Picture.CLEAR;

    private final PngDecoder png = new PngDecoder(Palette.read(ByteBuffer.wrap(Lumps.greyPalette())));

    private static Picture patch(byte[] lump) {
        return PatchDecoder.decode(ByteBuffer.wrap(lump));
    }

    @Test
    void postsLeaveGapsClear() {
        Picture picture =
                patch(Lumps.patch(3, 5, -2, new int[] {0, 1, 0, 7, 0, 2, 1, 0, 255, 0}, new int[] {1, 2, 0, 0, 9, 0}));

        assertThat(Lumps.pixels(picture)).containsExactly(7, CLEAR, CLEAR, 0, 255, 9);
        assertThat(List.of(picture.leftOffset(), picture.topOffset())).containsExactly(5, -2);
        assertThat(picture.opaque()).isFalse();
    }

    @Test
    void aTallPatchCountsFromThePostBefore() {
        Picture picture = patch(Lumps.patch(400, 0, 0, new int[] {254, 0, 0, 0, 100, 1, 0, 42, 0}));

        assertThat(picture.index(0, 354)).isEqualTo(42);
        assertThat(picture.index(0, 100)).isEqualTo(CLEAR);
    }

    @Test
    void aPostThatOverhangsIsCutOff() {
        assertThat(Lumps.pixels(patch(Lumps.patch(1, 0, 0, new int[] {0, 3, 0, 1, 2, 3, 0}))))
                .containsExactly(1);
    }

    @Test
    void aPatchOfAbsurdSizeIsRefused() {
        assertThatThrownBy(() -> patch(Lumps.patch(30_000, 0, 0, new int[0]))).hasMessageContaining("past the limit");
    }

    @Test
    void aColumnThatNeverEndsIsRefused() {
        assertThatThrownBy(() -> patch(Lumps.patch(1, 0, 0, new int[40_000]))).hasMessageContaining("far longer");
    }

    @ParameterizedTest
    @CsvSource({"4096, 64", "4160, 64", "8192, 64", "16384, 128", "65536, 256"})
    void aFlatIsAsLargeAsItsLumpSays(int bytes, int side) {
        byte[] lump = new byte[bytes];
        lump[side + 2] = (byte) 200;

        Picture flat = FlatDecoder.decode(ByteBuffer.wrap(lump));

        assertThat(List.of(flat.width(), flat.height(), flat.index(2, 1))).containsExactly(side, side, 200);
    }

    @Test
    void aPngKeepsItsOriginAndItsClearPixels() {
        Picture picture = png.decode(ByteBuffer.wrap(Lumps.smallPng()));

        assertThat(Lumps.pixels(picture)).containsExactly(200, CLEAR, 10);
        assertThat(List.of(picture.leftOffset(), picture.topOffset())).containsExactly(3, -7);
    }

    @Test
    void aPngIsRefusedOnItsHeaderAlone() {
        ByteBuffer huge = ByteBuffer.wrap(Lumps.png(60_000, 60_000, 0, 0, new byte[5]));

        assertThatThrownBy(() -> png.decode(huge)).hasMessageContaining("60000 by 60000, is past the limit");
    }

    @Test
    void aPngThatInflatesPastItsSizeIsRefused() {
        ByteBuffer bomb = ByteBuffer.wrap(Lumps.png(1, 1, 0, 0, new byte[1 << 20]));

        assertThatThrownBy(() -> png.decode(bomb)).hasMessageContaining("more data than its size needs");
    }

    @Test
    void damageIsDecodedOrRefused() {
        SplittableRandom random = new SplittableRandom(1);
        Set<Boolean> outcomes = new HashSet<>();
        for (int round = 0; round < 3000; round++) {
            byte[] whole = round % 2 == 0 ? Lumps.smallPng() : Lumps.row(1, 2, 3, 4);
            byte[] damaged = Arrays.copyOf(whole, whole.length - random.nextInt(2) * random.nextInt(whole.length));
            damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
            outcomes.add(isDecoded(damaged));
        }
        assertThat(outcomes).containsExactlyInAnyOrder(true, false);
    }

    private boolean isDecoded(byte[] input) {
        ByteBuffer lump = ByteBuffer.wrap(input);
        try {
            return (PngDecoder.isPng(lump) ? png.decode(lump) : PatchDecoder.decode(lump))
                            .mirrored()
                            .area()
                    > 0;
        } catch (DoppelException refused) {
            return false;
        }
    }
}
