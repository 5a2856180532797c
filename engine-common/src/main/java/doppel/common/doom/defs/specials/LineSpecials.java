package doppel.common.doom.defs.specials;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The line types of Doom, Boom and MBF, by number. */
public final class LineSpecials {
    private static final List<Optional<LineSpecial>> LISTED = SpecialTable.read();

    private LineSpecials() {}

    /** Null for zero and for a number that means nothing. */
    public static @Nullable LineSpecial of(int number) {
        if (Generalised.covers(number)) {
            return Generalised.decode(number);
        }
        return number >= 0 && number < LISTED.size() ? LISTED.get(number).orElse(null) : null;
    }

    /** The type that builds the same generalised stairs the other way. */
    public static int reversedStairs(int number) {
        return number ^ Generalised.STAIRS_UP;
    }
}
