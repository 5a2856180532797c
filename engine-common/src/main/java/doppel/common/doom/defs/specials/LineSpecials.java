package doppel.common.doom.defs.specials;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The line types of Doom, Boom and MBF, by number. */
public final class LineSpecials {
    private static final Map<Integer, LineSpecial> LISTED = SpecialTable.read();

    private LineSpecials() {}

    /** Null for zero and for a number that means nothing. */
    public static @Nullable LineSpecial of(int number) {
        return Generalised.covers(number) ? Generalised.decode(number) : LISTED.get(number);
    }

    /** The type that builds the same generalised stairs the other way. */
    public static int reversedStairs(int number) {
        return number ^ Generalised.STAIRS_UP;
    }
}
