package doppel.common.doom.defs;

import java.util.List;

/** The power-ups. */
public enum Power {
    INVULNERABILITY(30),
    BERSERK(0),
    INVISIBILITY(60),
    RADIATION_SUIT(60),
    MAP(0),
    LIGHT_AMPLIFIER(120);

    public static final List<Power> ALL = List.of(values());

    private final int seconds;

    Power(int seconds) {
        this.seconds = seconds;
    }

    /** Whether it wears off. The others last until death or the map's end. */
    public boolean isTimed() {
        return seconds > 0;
    }

    public int tics() {
        return seconds * Definitions.TICS_PER_SECOND;
    }
}
