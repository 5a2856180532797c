package doppel.client.platform.window;

import static org.lwjgl.glfw.GLFW.*;

/** The first gamepad that is plugged in. Its buttons and triggers arrive as keys. */
public abstract class Gamepad implements Sticks {
    private static final float DEAD_ZONE = 0.18f;
    private static final float STICK_AS_BUTTON = 0.6f;
    private static final long FIRST_REPEAT_NANOS = 400_000_000;
    private static final long REPEAT_NANOS = 90_000_000;

    private final boolean[] down = new boolean[Key.PAD_BUTTONS];
    private final long[] nextRepeatNanos = new long[Key.PAD_BUTTONS];
    private boolean connected;

    /** Reads the device, and says whether there is one. */
    protected abstract boolean read();

    /** @param button numbered as {@link Key#ofPad} takes it */
    protected abstract boolean isDown(int button);

    /** From -1 to 1: the left stick's x and y, then the right one's. */
    protected abstract float tilt(int axis);

    /** @param stickIsPad whether the left stick also presses the direction pad, as menus want */
    public void poll(InputListener listener, boolean focused, boolean stickIsPad, long nanos) {
        connected = focused && read();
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
        float value = connected ? tilt(axis) : 0;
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
