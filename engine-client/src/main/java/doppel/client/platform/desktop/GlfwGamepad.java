package doppel.client.platform.desktop;

import static org.lwjgl.glfw.GLFW.*;

import doppel.client.platform.window.Gamepad;
import org.lwjgl.glfw.GLFWGamepadState;

/** The first joystick for which GLFW has a gamepad's layout. */
final class GlfwGamepad extends Gamepad {
    private final GLFWGamepadState state = GLFWGamepadState.create();

    @Override
    protected boolean read() {
        for (int id = GLFW_JOYSTICK_1; id <= GLFW_JOYSTICK_LAST; id++) {
            if (glfwJoystickIsGamepad(id) && glfwGetGamepadState(id, state)) {
                return true;
            }
        }
        return false;
    }

    @Override
    protected boolean isDown(int button) {
        return button <= GLFW_GAMEPAD_BUTTON_LAST
                ? state.buttons(button) == GLFW_PRESS
                : isPulled(state.axes(GLFW_GAMEPAD_AXIS_LEFT_TRIGGER + button - GLFW_GAMEPAD_BUTTON_LAST - 1));
    }

    /** A trigger goes from -1 at rest to 1, and one that the pad lacks reads exactly 0. */
    static boolean isPulled(float trigger) {
        return trigger > -0.4f && trigger != 0;
    }

    @Override
    protected float tilt(int axis) {
        return state.axes(axis);
    }
}
