package doppel.client.platform.canvas;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.platform.canvas.Font.Face;
import doppel.client.platform.desktop.SystemFonts;
import doppel.common.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GlyphsTest {
    private static final int UNASSIGNED = 0x50000;

    private static List<Integer> ink(Glyphs glyphs, int codePoint) {
        Bitmap bitmap = requireNonNull(glyphs.get(codePoint, Face.PLAIN, 24).image());
        return IntStream.range(0, bitmap.width() * bitmap.height())
                .mapToObj(at -> bitmap.colourAt(at % bitmap.width(), at / bitmap.width()) >>> 24)
                .toList();
    }

    @Test
    void latinGreekAndCyrillicEachHaveTheirOwnLetters() {
        Glyphs glyphs = new Glyphs(new SystemFonts());
        Needs.that(
                !ink(glyphs, 'A').equals(ink(new Glyphs(new SystemFonts(List.of())), 'A')),
                "no system font is installed");

        assertThat(IntStream.of('é', 'Ω', 'ж', UNASSIGNED).mapToObj(letter -> ink(glyphs, letter)))
                .doesNotHaveDuplicates()
                .allSatisfy(ink -> assertThat(ink).anyMatch(alpha -> alpha > 128));
    }

    @Test
    void withOnlyADamagedFontAsciiIsStillDrawn(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("DejaVuSans.ttf"), "<html>This is not a font.</html>");
        Glyphs glyphs = new Glyphs(new SystemFonts(List.of(folder)));

        assertThat(ink(glyphs, 'A')).contains(255).isNotEqualTo(ink(glyphs, 'B'));
        assertThat(ink(glyphs, 'ж')).isEqualTo(ink(glyphs, '?'));
    }

    @Test
    void controlCharactersTakeNoRoom() {
        Glyphs glyphs = new Glyphs(new SystemFonts());

        assertThat(IntStream.of(0x1B, 0x202E).mapToObj(control -> glyphs.get(control, Face.PLAIN, 24)))
                .containsOnly(Glyph.NOTHING);
    }
}
