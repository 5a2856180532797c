package doppel.client.platform.gl;

import static org.lwjgl.opengl.GL33C.*;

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
        name = glGenFramebuffers();
        depth = glGenRenderbuffers();
        colour = new Texture(Texture.Format.RGBA, width, height);
        glBindRenderbuffer(GL_RENDERBUFFER, depth);
        glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, width, height);
        glBindFramebuffer(GL_FRAMEBUFFER, name);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, colour.name(), 0);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth);
        boolean complete = glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
        restore(previous);
        if (!complete) {
            close();
            throw new DoppelException("cannot draw at %dx%d: the OpenGL driver has no room".formatted(width, height));
        }
    }

    /** Names the framebuffer being drawn into, for {@link #restore}. Zero is the window's. */
    public static int bound() {
        return glGetInteger(GL_DRAW_FRAMEBUFFER_BINDING);
    }

    public static void restore(int bound) {
        glBindFramebuffer(GL_FRAMEBUFFER, bound);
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
        glViewport(0, 0, width(), height());
    }

    /** Stretches the colour over a rectangle of another framebuffer, and leaves that one bound. */
    public void copyTo(int target, int left, int bottom, int width, int height) {
        glBindFramebuffer(GL_READ_FRAMEBUFFER, name);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target);
        int filter = width < width() ? GL_LINEAR : GL_NEAREST;
        glBlitFramebuffer(
                0, 0, width(), height(), left, bottom, left + width, bottom + height, GL_COLOR_BUFFER_BIT, filter);
        restore(target);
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
        glDeleteFramebuffers(name);
        glDeleteRenderbuffers(depth);
        colour.close();
    }
}
