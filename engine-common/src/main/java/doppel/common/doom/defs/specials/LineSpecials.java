package doppel.common.doom.defs.specials;

import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The line types of Doom, Boom, MBF and MBF21, by number. */
public final class LineSpecials {
    private static final Map<Integer, LineSpecial> LISTED = SpecialTable.read();

    private static final int LAST_OF_DOOM = 141;
    private static final int LAST_OF_BOOM = 269;
    private static final int FIRST_OF_MBF21 = 1024;
    private static final int LAST_OF_MBF21 = 1026;

    /** The numbers that Doom left free among its own. */
    private static final Set<Integer> BOOMS_IN_GAPS = Set.of(78, 85);

    /** Boom's ways of drawing, which limit-removing maps use too. */
    private static final Set<Integer> LOOKS = Set.of(213, 242, 260, 261);

    private LineSpecials() {}

    /** Null for zero and for a number that means nothing. */
    public static @Nullable LineSpecial of(int number) {
        return Generalised.covers(number) ? Generalised.decode(number) : LISTED.get(number);
    }

    /** Whether a type changes play, and came with Boom. */
    public static boolean needsBoom(int number) {
        return Generalised.covers(number)
                || BOOMS_IN_GAPS.contains(number)
                || (number > LAST_OF_DOOM && number <= LAST_OF_BOOM && !LOOKS.contains(number));
    }

    public static boolean isMbf21s(int number) {
        return number >= FIRST_OF_MBF21 && number <= LAST_OF_MBF21;
    }

    /** Whether it is a generalised crusher that is walked over. */
    public static boolean isWalkOverCrusher(int number) {
        LineSpecial special = Generalised.covers(number) ? Generalised.decode(number) : null;
        return special != null && special.trigger() == Trigger.WALK && special.action() instanceof LineAction.Crusher;
    }

    /** The type that builds the same generalised stairs the other way. */
    public static int reversedStairs(int number) {
        return number ^ Generalised.STAIRS_UP;
    }
}
