package doppel.client.platform.desktop;

import static org.lwjgl.stb.STBTruetype.*;

import doppel.client.platform.canvas.Fonts;
import doppel.client.platform.canvas.Glyph;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Optional;
import org.lwjgl.BufferUtils;
import org.lwjgl.stb.STBTTFontinfo;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One of the system's TrueType or OpenType fonts. */
final class FontFile {

    private static final int HEADER_BYTES = 16;
    private static final Logger LOG = LoggerFactory.getLogger(FontFile.class);

    private final STBTTFontinfo info;

    @SuppressWarnings("UnusedVariable") // stb reads this memory for as long as the font is used.
    private final ByteBuffer data;

    private FontFile(STBTTFontinfo info, ByteBuffer data) {
        this.info = info;
        this.data = data;
    }

    static Optional<FontFile> open(Path file) {
        try (FileChannel channel = FileChannel.open(file)) {
            ByteBuffer data = channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size());
            int offset = data.remaining() < HEADER_BYTES ? -1 : stbtt_GetFontOffsetForIndex(data, 0);
            STBTTFontinfo info = STBTTFontinfo.create();
            return offset >= 0 && stbtt_InitFont(info, data, offset)
                    ? Optional.of(new FontFile(info, data))
                    : Optional.empty();
        } catch (IOException e) {
            LOG.debug("cannot read the font {}", file, e);
            return Optional.empty();
        }
    }

    boolean has(int codePoint) {
        return stbtt_FindGlyphIndex(info, codePoint) != 0;
    }

    Glyph draw(int codePoint, int linePixels) {
        float scale = stbtt_ScaleForMappingEmToPixels(info, linePixels * Fonts.EM_PER_LINE);
        int[] advance = new int[1];
        int[] left = new int[1];
        int[] top = new int[1];
        int[] right = new int[1];
        int[] bottom = new int[1];
        stbtt_GetCodepointHMetrics(info, codePoint, advance, left);
        stbtt_GetCodepointBitmapBox(info, codePoint, scale, scale, left, top, right, bottom);
        int width = right[0] - left[0];
        int height = bottom[0] - top[0];
        // Whole advances keep the gaps between letters even.
        int step = Math.round(advance[0] * scale);
        if (width <= 0 || height <= 0) {
            return new Glyph(null, 0, 0, step);
        }
        ByteBuffer coverage = BufferUtils.createByteBuffer(width * height);
        stbtt_MakeCodepointBitmap(info, coverage, width, height, width, scale, scale, codePoint);
        return Glyph.of(coverage, width, height, left[0], Math.round(linePixels * Fonts.BASELINE) + top[0], step);
    }
}
