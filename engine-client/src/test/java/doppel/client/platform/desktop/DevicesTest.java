package doppel.client.platform.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_V;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_ALT;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_CONTROL;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_SUPER;

import org.junit.jupiter.api.Test;

class DevicesTest {
    @Test
    void controlOrCommandWithVPastesButAltGrDoesNot() {
        assertThat(Devices.pastes(GLFW_KEY_V, GLFW_MOD_CONTROL)).isTrue();
        assertThat(Devices.pastes(GLFW_KEY_V, GLFW_MOD_SUPER)).isTrue();
        assertThat(Devices.pastes(GLFW_KEY_V, GLFW_MOD_CONTROL | GLFW_MOD_ALT)).isFalse();
    }

    @Test
    void aTriggerThatThePadLacksIsNotPulled() {
        assertThat(GlfwGamepad.isPulled(0)).isFalse();
        assertThat(GlfwGamepad.isPulled(-1)).isFalse();
        assertThat(GlfwGamepad.isPulled(-0.2f)).isTrue();
        assertThat(GlfwGamepad.isPulled(1)).isTrue();
    }
}
