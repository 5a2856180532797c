package doppel.common.doom.world;

import doppel.common.DoppelException;
import java.util.List;
import java.util.Locale;

/** How players stand to each other. */
public enum Mode {
    COOP,
    DEATHMATCH,
    TEAM;

    static final List<Mode> ALL = List.of(values());

    /** The mode with this {@link #label}, in any letter case. */
    public static Mode named(String label) {
        return ALL.stream()
                .filter(mode -> mode.name().equalsIgnoreCase(label))
                .findFirst()
                .orElseThrow(
                        () -> new DoppelException("no mode is called " + label + ": use coop, deathmatch or team"));
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean isCompetitive() {
        return this != COOP;
    }
}
