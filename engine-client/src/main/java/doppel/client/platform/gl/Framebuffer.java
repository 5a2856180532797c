package doppel.client.platform.gl;

import static doppel.client.platform.gl.Gl.*;

import doppel.common.DoppelException;

/** Colour and depth to draw into, away from any window. */
public final class Framebuffer implements AutoCloseable {
    private final int name;
    private final int depth;
    private final Texture colour;

    /** Leaves whichever framebuffer was bound in place. */
    public Framebuffer(int width, int height) {
        int largest = Texture.largestSide();
        if (width < 1 || height < 1 || width > largest || height > largest) {
            throw new DoppelException(
                    "cannot draw at %dx%d: each side must be from 1 to %d pixels".formatted(width, height, largest));
        }
        int previous = bound();
        name = GL.genFramebuffers();
        depth = GL.genRenderbuffers();
        colour = new Texture(Texture.Format.RGBA, width, height);
        GL.bindRenderbuffer(GL_RENDERBUFFER, depth);
        GL.renderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, width, height);
        GL.bindFramebuffer(GL_FRAMEBUFFER, name);
        GL.framebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, colour.name(), 0);
        GL.framebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth);
        boolean complete = GL.checkFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
        restore(previous);
        if (!complete) {
            close();
            throw new DoppelException("cannot draw at %dx%d: the OpenGL driver has no room".formatted(width, height));
        }
    }

    /** Names the framebuffer being drawn into, for {@link #restore}. Zero is the window's. */
    public static int bound() {
        return GL.getInteger(GL_DRAW_FRAMEBUFFER_BINDING);
    }

    public static void restore(int bound) {
        GL.bindFramebuffer(GL_FRAMEBUFFER, bound);
    }

    public int width() {
        return colour.width();
    }

    public int height() {
        return colour.height();
    }

    /** Makes this the target of drawing and reading, all of it in view. */
    public void bind() {
        restore(name);
        GL.viewport(0, 0, width(), height());
    }

    /** Stretches the colour over a rectangle of another framebuffer, and leaves that one bound. */
    public void copyTo(int other, int left, int bottom, int width, int height) {
        GL.bindFramebuffer(GL_READ_FRAMEBUFFER, name);
        GL.bindFramebuffer(GL_DRAW_FRAMEBUFFER, other);
        int filter = width < width() ? GL_LINEAR : GL_NEAREST;
        GL.blitFramebuffer(
                0, 0, width(), height(), left, bottom, left + width, bottom + height, GL_COLOR_BUFFER_BIT, filter);
        restore(other);
    }

    public Image read() {
        int previous = bound();
        restore(name);
        Image image = Image.capture(width(), height());
        restore(previous);
        return image;
    }

    @Override
    public void close() {
        GL.deleteFramebuffers(name);
        GL.deleteRenderbuffers(depth);
        colour.close();
    }
}
