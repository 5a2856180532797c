package doppel.client.platform.desktop;

import static org.lwjgl.glfw.GLFW.*;

import doppel.client.platform.window.InputListener;
import doppel.client.platform.window.Key;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFWDropCallback;

/** Turns a window's keyboard and mouse callbacks into calls of an {@link InputListener}. */
final class Devices {
    private final long window;
    private final InputListener listener;
    private boolean captured;
    private float pixelsPerPoint = 1;
    private double lastX = Double.NaN;
    private double lastY;
    private double wheel;

    Devices(long window, InputListener listener) {
        this.window = window;
        this.listener = listener;
        glfwSetKeyCallback(window, (handle, key, scancode, action, modifiers) -> key(key, action, modifiers));
        glfwSetCharCallback(window, (handle, codePoint) -> listener.typed(codePoint));
        glfwSetMouseButtonCallback(window, (handle, button, action, modifiers) -> report(Key.ofMouse(button), action));
        glfwSetCursorPosCallback(window, (handle, x, y) -> cursor(x, y));
        glfwSetScrollCallback(window, (handle, dx, dy) -> scroll(dy));
        glfwSetDropCallback(window, (handle, count, names) -> {
            for (int index = 0; index < count; index++) {
                listener.dropped(Path.of(GLFWDropCallback.getName(names, index)));
            }
        });
    }

    void setPixelsPerPoint(float pixelsPerPoint) {
        this.pixelsPerPoint = pixelsPerPoint;
    }

    boolean isCaptured() {
        return captured;
    }

    void capture(boolean capture) {
        if (capture == captured) {
            return;
        }
        captured = capture;
        if (capture && glfwGetWindowAttrib(window, GLFW_HOVERED) == GLFW_FALSE) {
            centreCursor();
        }
        // The cursor jumps when its mode changes, and that is no movement of the hand.
        lastX = Double.NaN;
        glfwSetInputMode(window, GLFW_CURSOR, capture ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
        if (glfwRawMouseMotionSupported()) {
            glfwSetInputMode(window, GLFW_RAW_MOUSE_MOTION, capture ? GLFW_TRUE : GLFW_FALSE);
        }
        if (capture) {
            double[] x = new double[1];
            double[] y = new double[1];
            glfwGetCursorPos(window, x, y);
            lastX = x[0];
            lastY = y[0];
        }
    }

    /** X11 drags a cursor that is outside into the window as it is captured, and reports that as movement. */
    private void centreCursor() {
        int[] width = new int[1];
        int[] height = new int[1];
        glfwGetWindowSize(window, width, height);
        glfwSetCursorPos(window, width[0] / 2.0, height[0] / 2.0);
    }

    private void key(int key, int action, int modifiers) {
        if (pastes(key, modifiers) && action == GLFW_PRESS) {
            Objects.requireNonNullElse(glfwGetClipboardString(window), "")
                    .codePoints()
                    .forEach(listener::typed);
        }
        report(Key.ofKeyboard(key), action);
    }

    /** Windows reports AltGr as Ctrl with Alt, and some layouts type a character with it and V. */
    static boolean pastes(int key, int modifiers) {
        return key == GLFW_KEY_V
                && (modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0
                && (modifiers & GLFW_MOD_ALT) == 0;
    }

    private void report(@Nullable Key key, int action) {
        if (key != null && action == GLFW_RELEASE) {
            listener.released(key);
        } else if (key != null) {
            listener.pressed(key, action == GLFW_REPEAT);
        }
    }

    private void cursor(double x, double y) {
        if (captured) {
            listener.mouseMoved(x - lastX, y - lastY);
        } else if (!Double.isNaN(lastX)) {
            listener.pointed((float) x * pixelsPerPoint, (float) y * pixelsPerPoint);
        }
        lastX = x;
        lastY = y;
    }

    /** Touchpads scroll in fractions, which add up to notches. */
    private void scroll(double notches) {
        wheel += notches;
        while (Math.abs(wheel) >= 1) {
            Key key = wheel > 0 ? Key.WHEEL_UP : Key.WHEEL_DOWN;
            wheel -= Math.signum(wheel);
            listener.pressed(key, false);
            listener.released(key);
        }
    }
}
