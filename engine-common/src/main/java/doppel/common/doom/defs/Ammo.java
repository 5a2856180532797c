package doppel.common.doom.defs;

import java.util.List;

/** The kinds of ammunition, in DEHACKED's order. */
public enum Ammo {
    BULLETS,
    SHELLS,
    CELLS,
    ROCKETS;

    public static final List<Ammo> ALL = List.of(values());
}
