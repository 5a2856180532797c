package doppel.client.platform.window;

import static org.lwjgl.glfw.GLFW.*;

import org.lwjgl.glfw.GLFWGamepadState;

/** The first gamepad that is plugged in. Its buttons and triggers arrive as keys. */
final class Gamepad implements Sticks {
    private static final float DEAD_ZONE = 0.18f;
    private static final float STICK_AS_BUTTON = 0.6f;
    private static final long FIRST_REPEAT_NANOS = 400_000_000;
    private static final long REPEAT_NANOS = 90_000_000;

    private final GLFWGamepadState state = GLFWGamepadState.create();
    private final boolean[] down = new boolean[Key.PAD_BUTTONS];
    private final long[] nextRepeatNanos = new long[Key.PAD_BUTTONS];
    private boolean connected;

    /** @param stickIsPad whether the left stick also presses the direction pad, as menus want */
    void poll(InputListener listener, boolean focused, boolean stickIsPad, long nanos) {
        connected = false;
        for (int id = GLFW_JOYSTICK_1; focused && !connected && id <= GLFW_JOYSTICK_LAST; id++) {
            connected = glfwJoystickIsGamepad(id) && glfwGetGamepadState(id, state);
        }
        for (int button = 0; button < down.length; button++) {
            boolean wasDown = down[button];
            down[button] = connected && (isDown(button) || (stickIsPad && leansTowards(button)));
            if (down[button] && (!wasDown || nanos - nextRepeatNanos[button] >= 0)) {
                nextRepeatNanos[button] = nanos + (wasDown ? REPEAT_NANOS : FIRST_REPEAT_NANOS);
                listener.pressed(Key.ofPad(button), wasDown);
            } else if (wasDown && !down[button]) {
                listener.released(Key.ofPad(button));
            }
        }
    }

    private boolean isDown(int button) {
        // A trigger rests at -1.
        return button <= GLFW_GAMEPAD_BUTTON_LAST
                ? state.buttons(button) == GLFW_PRESS
                : state.axes(GLFW_GAMEPAD_AXIS_LEFT_TRIGGER + button - GLFW_GAMEPAD_BUTTON_LAST - 1) > -0.4f;
    }

    private boolean leansTowards(int button) {
        return switch (button) {
            case GLFW_GAMEPAD_BUTTON_DPAD_UP -> moveY() < -STICK_AS_BUTTON;
            case GLFW_GAMEPAD_BUTTON_DPAD_DOWN -> moveY() > STICK_AS_BUTTON;
            case GLFW_GAMEPAD_BUTTON_DPAD_LEFT -> moveX() < -STICK_AS_BUTTON;
            case GLFW_GAMEPAD_BUTTON_DPAD_RIGHT -> moveX() > STICK_AS_BUTTON;
            default -> false;
        };
    }

    private float axis(int axis) {
        float value = connected ? state.axes(axis) : 0;
        return Math.copySign(Math.max(0, Math.abs(value) - DEAD_ZONE) / (1 - DEAD_ZONE), value);
    }

    @Override
    public float moveX() {
        return axis(GLFW_GAMEPAD_AXIS_LEFT_X);
    }

    @Override
    public float moveY() {
        return axis(GLFW_GAMEPAD_AXIS_LEFT_Y);
    }

    @Override
    public float lookX() {
        return axis(GLFW_GAMEPAD_AXIS_RIGHT_X);
    }

    @Override
    public float lookY() {
        return axis(GLFW_GAMEPAD_AXIS_RIGHT_Y);
    }
}
