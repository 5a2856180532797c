package doppel.client.platform.gl;

import static doppel.client.platform.gl.Gl.*;

import java.nio.ByteBuffer;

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

    private final int name = GL.genTextures();
    private final Format format;
    private final int width;
    private final int height;

    /** The texels are undefined until written. */
    public Texture(Format format, int width, int height) {
        this.format = format;
        this.width = width;
        this.height = height;
        filter(GL_NEAREST);
        GL.texParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
        GL.texParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        GL.texParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        GL.texImage2D(GL_TEXTURE_2D, format.stored, width, height, format.channels, format.type);
    }

    /** The longest side that the driver takes. */
    public static int largestSide() {
        return GL.getInteger(GL_MAX_TEXTURE_SIZE);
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
        GL.bindTexture(GL_TEXTURE_2D, name);
        GL.pixelStorei(GL_UNPACK_ALIGNMENT, 1);
        GL.texSubImage2D(GL_TEXTURE_2D, x, y, columns, rows, format.channels, format.type, texels);
    }

    public void bind(int unit) {
        GL.activeTexture(GL_TEXTURE0 + unit);
        GL.bindTexture(GL_TEXTURE_2D, name);
    }

    @Override
    public void close() {
        GL.deleteTextures(name);
    }

    int name() {
        return name;
    }

    private void filter(int mode) {
        GL.bindTexture(GL_TEXTURE_2D, name);
        GL.texParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, mode);
        GL.texParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, mode);
    }
}
