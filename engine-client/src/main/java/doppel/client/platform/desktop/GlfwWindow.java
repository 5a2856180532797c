package doppel.client.platform.desktop;

import static org.lwjgl.glfw.GLFW.*;

import doppel.client.platform.window.Gamepad;
import doppel.client.platform.window.InputListener;
import doppel.client.platform.window.Sticks;
import doppel.client.platform.window.Window;
import doppel.common.DoppelException;
import doppel.common.TimerResolution;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFWVidMode;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/** A resizable window with an OpenGL 3.3 context. */
final class GlfwWindow implements Window {
    /** Opens them for the platform layer. */
    public static final class Opener implements Window.Factory {
        @Override
        public Window open(String title, int width, int height) {
            return new GlfwWindow(title, width, height);
        }
    }

    private static final int MIN_WIDTH = 320;
    private static final int MIN_HEIGHT = 200;

    private final long handle;
    private final Gamepad gamepad = new GlfwGamepad();
    private final FramePacer pacer = new FramePacer();
    private final int[] first = new int[1];
    private final int[] second = new int[1];
    private @Nullable Devices devices;
    private @Nullable InputListener listener;
    private int width;
    private int height;
    private int windowedX = 64;
    private int windowedY = 64;
    private int windowedWidth;
    private int windowedHeight;
    private boolean focused = true;
    private boolean resized = true;
    private String title;

    private GlfwWindow(String title, int width, int height) {
        this.title = title;
        TimerResolution.raise();
        try {
            handle = create(title, width, height);
            glfwMakeContextCurrent(handle);
            GL.createCapabilities();
        } catch (LinkageError | IllegalStateException e) {
            throw new DoppelException(
                    "cannot open a window: the graphics libraries did not load: " + e.getMessage(), e);
        }
        glfwSetWindowSizeLimits(handle, MIN_WIDTH, MIN_HEIGHT, GLFW_DONT_CARE, GLFW_DONT_CARE);
        glfwSetFramebufferSizeCallback(handle, (window, newWidth, newHeight) -> resized = true);
        glfwSetWindowFocusCallback(handle, (window, gained) -> focused = gained);
        resize(width, height);
        glfwShowWindow(handle);
    }

    private static long create(String title, int width, int height) {
        // Merely trying Wayland where there is none makes its library print an error. Its variable can outlive it.
        boolean linux = Platform.get() == Platform.LINUX;
        boolean started = (!linux || System.getenv("WAYLAND_DISPLAY") != null) && start(GLFW_ANY_PLATFORM);
        if (!started && !(linux && start(GLFW_PLATFORM_X11))) {
            throw new DoppelException(
                    "cannot open a window: there is no display. `doppel serve` and `doppel shot` need none");
        }
        askForHiddenGl33();
        glfwWindowHint(GLFW_ALPHA_BITS, 0);
        long handle = glfwCreateWindow(width, height, title, MemoryUtil.NULL, MemoryUtil.NULL);
        if (handle == MemoryUtil.NULL) {
            String cause = lastError();
            glfwTerminate();
            throw new DoppelException(
                    "cannot open a window: OpenGL 3.3 is not available (" + cause + "). Install a graphics driver");
        }
        return handle;
    }

    /** For the next window that is made. */
    static void askForHiddenGl33() {
        glfwDefaultWindowHints();
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    }

    private static boolean start(int platform) {
        glfwInitHint(GLFW_PLATFORM, platform);
        // With no display at all, some builds of GLFW start on a platform that shows nothing.
        if (glfwInit() && glfwGetPlatform() != GLFW_PLATFORM_NULL) {
            return true;
        }
        glfwTerminate();
        return false;
    }

    private static String lastError() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer description = stack.callocPointer(1);
            glfwGetError(description);
            return Objects.requireNonNullElse(MemoryUtil.memUTF8Safe(description.get(0)), "no reason given");
        }
    }

    @Override
    public void listen(InputListener listener) {
        this.listener = listener;
        devices = new Devices(handle, listener);
    }

    @Override
    public void poll(long nanos) {
        glfwPollEvents();
        if (resized) {
            measure();
        }
        if (listener != null && devices != null) {
            gamepad.poll(listener, focused, !devices.isCaptured(), nanos);
        }
    }

    private void measure() {
        resized = false;
        glfwGetFramebufferSize(handle, first, second);
        // A minimised window has no size.
        width = Math.max(1, first[0]);
        height = Math.max(1, second[0]);
        glfwGetWindowSize(handle, first, second);
        if (devices != null) {
            devices.setPixelsPerPoint(width / (float) Math.max(1, first[0]));
        }
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public Sticks sticks() {
        return gamepad;
    }

    @Override
    public boolean isFocused() {
        return focused;
    }

    @Override
    public boolean isMinimised() {
        return glfwGetWindowAttrib(handle, GLFW_ICONIFIED) == GLFW_TRUE;
    }

    @Override
    public boolean isClosing() {
        return glfwWindowShouldClose(handle);
    }

    @Override
    public void setClipboard(String text) {
        glfwSetClipboardString(handle, text);
    }

    @Override
    public void setTitle(String title) {
        if (!title.equals(this.title)) {
            this.title = title;
            glfwSetWindowTitle(handle, title);
        }
    }

    @Override
    public void captureMouse(boolean capture) {
        if (devices != null) {
            devices.capture(capture);
        }
    }

    @Override
    public void setVsync(boolean vsync) {
        glfwSwapInterval(vsync ? 1 : 0);
    }

    @Override
    public void resize(int width, int height) {
        windowedWidth = width;
        windowedHeight = height;
        if (!isFullScreen()) {
            placeInWorkArea();
        }
    }

    /** Gives the window its size, or as much of it as the desktop has room for, and moves it no further than it must. */
    private void placeInWorkArea() {
        glfwGetWindowPos(handle, first, second);
        int x = first[0];
        int y = second[0];
        long monitor = monitorAt(x, y);
        if (monitor == MemoryUtil.NULL) {
            glfwSetWindowSize(handle, windowedWidth, windowedHeight);
            return;
        }
        int[] left = {0};
        int[] top = {0};
        int[] right = {0};
        int[] bottom = {0};
        int[] areaWidth = {0};
        int[] areaHeight = {0};
        glfwGetWindowFrameSize(handle, left, top, right, bottom);
        glfwGetMonitorWorkarea(monitor, first, second, areaWidth, areaHeight);
        int roomX = Math.max(MIN_WIDTH, areaWidth[0] - left[0] - right[0]);
        int roomY = Math.max(MIN_HEIGHT, areaHeight[0] - top[0] - bottom[0]);
        int leastX = first[0] + left[0];
        int leastY = second[0] + top[0];
        int fitWidth = Math.min(windowedWidth, roomX);
        int fitHeight = Math.min(windowedHeight, roomY);
        int fitX = Math.max(leastX, Math.min(x, leastX + roomX - fitWidth));
        int fitY = Math.max(leastY, Math.min(y, leastY + roomY - fitHeight));
        glfwSetWindowSize(handle, fitWidth, fitHeight);
        if (fitX != x || fitY != y) {
            glfwSetWindowPos(handle, fitX, fitY);
        }
    }

    /** Fills the monitor that the window is on, at the desktop's resolution. */
    @Override
    public void setFullScreen(boolean fullScreen) {
        if (fullScreen == isFullScreen()) {
            return;
        }
        if (!fullScreen) {
            glfwSetWindowMonitor(
                    handle, MemoryUtil.NULL, windowedX, windowedY, windowedWidth, windowedHeight, GLFW_DONT_CARE);
            placeInWorkArea();
            return;
        }
        glfwGetWindowPos(handle, first, second);
        windowedX = first[0];
        windowedY = second[0];
        glfwGetWindowSize(handle, first, second);
        windowedWidth = first[0];
        windowedHeight = second[0];
        long monitor = monitorAt(windowedX + windowedWidth / 2, windowedY + windowedHeight / 2);
        GLFWVidMode mode = monitor == MemoryUtil.NULL ? null : glfwGetVideoMode(monitor);
        if (mode != null) {
            glfwSetWindowMonitor(handle, monitor, 0, 0, mode.width(), mode.height(), mode.refreshRate());
        }
    }

    private boolean isFullScreen() {
        return glfwGetWindowMonitor(handle) != MemoryUtil.NULL;
    }

    private long monitorAt(int x, int y) {
        PointerBuffer monitors = glfwGetMonitors();
        while (monitors != null && monitors.hasRemaining()) {
            long monitor = monitors.get();
            GLFWVidMode mode = glfwGetVideoMode(monitor);
            glfwGetMonitorPos(monitor, first, second);
            int dx = x - first[0];
            int dy = y - second[0];
            if (mode != null && dx >= 0 && dx < mode.width() && dy >= 0 && dy < mode.height()) {
                return monitor;
            }
        }
        return glfwGetPrimaryMonitor();
    }

    @Override
    public void present() {
        glfwSwapBuffers(handle);
    }

    @Override
    public void awaitFrame(int framesPerSecond) {
        pacer.await(framesPerSecond);
    }

    @Override
    public void close() {
        Callbacks.glfwFreeCallbacks(handle);
        glfwDestroyWindow(handle);
        glfwTerminate();
    }
}
