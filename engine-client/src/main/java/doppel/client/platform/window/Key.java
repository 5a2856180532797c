package doppel.client.platform.window;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.glfw.GLFW.*;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Anything that can be pressed: a key, a mouse button, a notch of the wheel or a gamepad's button. Keys are named after
 * their place on a US keyboard. There is one instance of each, so they compare by identity.
 */
public final class Key {
    private static final int FIRST_MOUSE = GLFW_KEY_LAST + 1;
    private static final int FIRST_WHEEL = FIRST_MOUSE + GLFW_MOUSE_BUTTON_LAST + 1;
    private static final int FIRST_PAD = FIRST_WHEEL + 2;
    static final int PAD_BUTTONS = GLFW_GAMEPAD_BUTTON_LAST + 3;

    /** One more than the highest {@link #code()}. */
    public static final int CODES = FIRST_PAD + PAD_BUTTONS;

    private static final @Nullable Key[] BY_CODE = new Key[CODES];
    private static final Map<String, Key> BY_NAME = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    static {
        IntStream.concat(IntStream.rangeClosed('A', 'Z'), IntStream.rangeClosed('0', '9'))
                .forEach(code -> define(code, Character.toString(code)));
        IntStream.range(0, 25).forEach(index -> define(GLFW_KEY_F1 + index, "F" + (index + 1)));
        IntStream.range(0, 10).forEach(digit -> define(GLFW_KEY_KP_0 + digit, "Num" + digit));
        IntStream.range(FIRST_MOUSE, FIRST_WHEEL).forEach(code -> define(code, "Mouse" + (code - FIRST_MOUSE + 1)));
        define(GLFW_KEY_SPACE, "Space");
        define(GLFW_KEY_APOSTROPHE, "Apostrophe");
        define(GLFW_KEY_COMMA, "Comma Minus Period Slash");
        define(GLFW_KEY_SEMICOLON, "Semicolon");
        define(GLFW_KEY_EQUAL, "Equals");
        define(GLFW_KEY_LEFT_BRACKET, "LeftBracket Backslash RightBracket");
        define(GLFW_KEY_GRAVE_ACCENT, "Grave");
        define(GLFW_KEY_WORLD_1, "World1 World2");
        define(GLFW_KEY_ESCAPE, "Escape Enter Tab Backspace Insert Delete Right Left Down Up PageUp PageDown Home End");
        define(GLFW_KEY_CAPS_LOCK, "CapsLock ScrollLock NumLock PrintScreen Pause");
        define(GLFW_KEY_KP_DECIMAL, "NumPeriod NumDivide NumMultiply NumMinus NumPlus NumEnter NumEquals");
        define(GLFW_KEY_LEFT_SHIFT, "Shift Ctrl Alt Super RightShift RightCtrl RightAlt RightSuper Menu");
        define(FIRST_WHEEL, "WheelUp WheelDown");
        define(FIRST_PAD, "PadA PadB PadX PadY PadLB PadRB PadBack PadStart PadGuide PadLS PadRS");
        define(FIRST_PAD + GLFW_GAMEPAD_BUTTON_DPAD_UP, "PadUp PadRight PadDown PadLeft PadLT PadRT");
    }

    public static final Key ESCAPE = of("Escape");
    public static final Key TAB = of("Tab");
    public static final Key LEFT_MOUSE = of("Mouse1");
    public static final Key WHEEL_UP = of("WheelUp");
    public static final Key WHEEL_DOWN = of("WheelDown");
    public static final Key PAD_START = of("PadStart");

    private final int code;
    private final String name;
    private final String label;

    private Key(int code, String name) {
        this.code = code;
        this.name = name;
        // GLFW numbers printable keys by their ASCII codes.
        label = code > GLFW_KEY_SPACE && code <= GLFW_KEY_GRAVE_ACCENT ? Character.toString(code) : name;
    }

    /** Names a run of consecutive codes. */
    private static void define(int firstCode, String names) {
        int code = firstCode;
        for (String name : names.split(" ", -1)) {
            Key key = new Key(code, name);
            BY_CODE[code++] = key;
            BY_NAME.put(name, key);
        }
    }

    /** Finds a key by its name, in any letter case. */
    public static Optional<Key> named(String name) {
        return Optional.ofNullable(BY_NAME.get(name));
    }

    /** A key that is known to exist. */
    public static Key of(String name) {
        return named(name).orElseThrow(() -> new IllegalArgumentException("no key is called " + name));
    }

    public static @Nullable Key ofKeyboard(int glfwKey) {
        return glfwKey >= 0 && glfwKey <= GLFW_KEY_LAST ? BY_CODE[glfwKey] : null;
    }

    public static @Nullable Key ofMouse(int glfwButton) {
        return glfwButton <= GLFW_MOUSE_BUTTON_LAST ? BY_CODE[FIRST_MOUSE + glfwButton] : null;
    }

    /** GLFW's gamepad buttons, and after them the two triggers. */
    static Key ofPad(int button) {
        return requireNonNull(BY_CODE[FIRST_PAD + button]);
    }

    public int code() {
        return code;
    }

    public String name() {
        return name;
    }

    /** What is printed on it: the sign of a punctuation key, and otherwise its name. */
    public String label() {
        return label;
    }

    /** Whether it types a character. */
    public boolean isPrintable() {
        return code <= GLFW_KEY_WORLD_2 || (code >= GLFW_KEY_KP_0 && code <= GLFW_KEY_KP_ADD);
    }

    public boolean isOnPad() {
        return code >= FIRST_PAD;
    }

    @Override
    public String toString() {
        return name;
    }

    public static List<Key> all() {
        return List.copyOf(BY_NAME.values());
    }
}
