package doppel.common.doom.defs;

import java.util.List;

/** The six keys, in the order of the status bar's pictures. */
public enum DoorKey {
    BLUE_CARD,
    YELLOW_CARD,
    RED_CARD,
    BLUE_SKULL,
    YELLOW_SKULL,
    RED_SKULL;

    public static final List<DoorKey> ALL = List.of(values());

    public int bit() {
        return 1 << ordinal();
    }
}
