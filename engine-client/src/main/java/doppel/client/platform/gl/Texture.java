package doppel.client.platform.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.ByteBuffer;
import org.lwjgl.system.MemoryUtil;

/** A two-dimensional texture with no mipmaps, clamped at its edges, and unfiltered unless {@link #smooth()}. */
public final class Texture implements AutoCloseable {
    /** What a texel holds. */
    public enum Format {
        RGBA(GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE),

        /** Sixteen bits, read through a {@code usampler2D}. */
        INDEX(GL_R16UI, GL_RED_INTEGER, GL_UNSIGNED_SHORT);

        private final int stored;
        private final int channels;
        private final int type;

        Format(int stored, int channels, int type) {
            this.stored = stored;
            this.channels = channels;
            this.type = type;
        }
    }

    private final int name = glGenTextures();
    private final Format format;
    private final int width;
    private final int height;

    /** The texels are undefined until written. */
    public Texture(Format format, int width, int height) {
        this.format = format;
        this.width = width;
        this.height = height;
        filter(GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        glTexImage2D(GL_TEXTURE_2D, 0, format.stored, width, height, 0, format.channels, format.type, MemoryUtil.NULL);
    }

    /** The longest side that the driver takes. */
    public static int largestSide() {
        return glGetInteger(GL_MAX_TEXTURE_SIZE);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public Texture smooth() {
        filter(GL_LINEAR);
        return this;
    }

    /** Replaces a rectangle with the rows in a direct buffer. */
    public void write(int x, int y, int columns, int rows, ByteBuffer texels) {
        glBindTexture(GL_TEXTURE_2D, name);
        glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
        glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, columns, rows, format.channels, format.type, texels);
    }

    public void write(int x, int y, int columns, int rows, byte[] texels) {
        ByteBuffer direct = MemoryUtil.memAlloc(texels.length);
        try {
            write(x, y, columns, rows, direct.put(0, texels));
        } finally {
            MemoryUtil.memFree(direct);
        }
    }

    public void bind(int unit) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, name);
    }

    @Override
    public void close() {
        glDeleteTextures(name);
    }

    int name() {
        return name;
    }

    private void filter(int mode) {
        glBindTexture(GL_TEXTURE_2D, name);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, mode);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, mode);
    }
}
