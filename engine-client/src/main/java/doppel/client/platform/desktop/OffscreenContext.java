package doppel.client.platform.desktop;

import static org.lwjgl.glfw.GLFW.*;

import doppel.common.DoppelException;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/**
 * An OpenGL 3.3 context with nothing on screen, current on the thread that opened it. Draw into a framebuffer.
 * It owns GLFW, so a process has either this or a window, one at a time.
 */
public final class OffscreenContext implements AutoCloseable {
    private final long handle;

    private OffscreenContext(long handle) {
        this.handle = handle;
    }

    /** Needs no display on Linux, where it prefers EGL; elsewhere it uses a hidden window. */
    public static OffscreenContext open() {
        try {
            long handle = Platform.get() == Platform.LINUX
                    ? create(GLFW_PLATFORM_NULL, GLFW_EGL_CONTEXT_API)
                    : MemoryUtil.NULL;
            if (handle == MemoryUtil.NULL) {
                handle = create(GLFW_ANY_PLATFORM, GLFW_NATIVE_CONTEXT_API);
            }
            if (handle == MemoryUtil.NULL) {
                throw new DoppelException(advice("no driver offers it"));
            }
            glfwMakeContextCurrent(handle);
            GL.createCapabilities();
            return new OffscreenContext(handle);
        } catch (LinkageError | IllegalStateException e) {
            throw new DoppelException(advice("its libraries did not load"), e);
        }
    }

    @Override
    public void close() {
        GL.setCapabilities(null);
        glfwDestroyWindow(handle);
        glfwTerminate();
    }

    private static long create(int platform, int contextApi) {
        glfwInitHint(GLFW_PLATFORM, platform);
        boolean started = glfwInit();
        glfwInitHint(GLFW_PLATFORM, GLFW_ANY_PLATFORM); // The hint would outlive this context.
        if (!started) {
            return MemoryUtil.NULL;
        }
        GlfwWindow.askForHiddenGl33();
        glfwWindowHint(GLFW_CONTEXT_CREATION_API, contextApi);

        long handle = glfwCreateWindow(1, 1, "Doppel", MemoryUtil.NULL, MemoryUtil.NULL);
        if (handle == MemoryUtil.NULL) {
            glfwTerminate();
        }
        return handle;
    }

    private static String advice(String cause) {
        return "OpenGL 3.3 is not available (" + cause + "): install a graphics driver, or Mesa with EGL";
    }
}
