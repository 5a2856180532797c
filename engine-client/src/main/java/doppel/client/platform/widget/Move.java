package doppel.client.platform.widget;

import doppel.client.platform.window.Key;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** What a key means in a menu. These keys are fixed, so that no binding can lock a player out. */
public enum Move {
    UP("Up PadUp WheelUp"),
    DOWN("Down PadDown WheelDown Tab"),
    LEFT("Left PadLeft"),
    RIGHT("Right PadRight"),
    PAGE_UP("PageUp PadLB"),
    PAGE_DOWN("PageDown PadRB"),
    FIRST("Home"),
    LAST("End"),
    ACCEPT("Enter NumEnter PadA"),
    BACK("Escape PadB PadStart Mouse2"),
    ERASE("Backspace PadX"),
    DELETE("Delete"),
    NONE("");

    private static final Map<Key, Move> BY_KEY = new HashMap<>();

    static {
        for (Move move : values()) {
            Arrays.stream(move.keys.split(" ", -1))
                    .flatMap(name -> Key.named(name).stream())
                    .forEach(key -> BY_KEY.put(key, move));
        }
    }

    private final String keys;

    Move(String keys) {
        this.keys = keys;
    }

    public static Move of(Key key) {
        return BY_KEY.getOrDefault(key, NONE);
    }
}
