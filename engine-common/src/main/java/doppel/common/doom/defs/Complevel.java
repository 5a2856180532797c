package doppel.common.doom.defs;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The engine whose rules a map was made for. Saves hold the ordinal, so add at the end. */
public enum Complevel {
    /** Nobody has said: every engine's additions work, and most {@link Quirk}s are off. */
    AUTO(""),
    VANILLA("[0-6]|doom|doom2|ultimate|final|tnt|plutonia"),
    BOOM("[7-9]|10"),
    MBF("1[1-7]"),
    MBF21("21");

    private final String aliases;

    /** @param aliases a pattern of the numbers and other names that launchers pass for it */
    Complevel(String aliases) {
        this.aliases = aliases;
    }

    /** The level that a word or one of PrBoom's numbers names, in any letter case. */
    public static Optional<Complevel> find(String text) {
        String word = text.strip().toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(level -> word.equals(level.toString()) || (!word.isEmpty() && word.matches(level.aliases)))
                .findFirst();
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
