package doppel.common.doom.defs.specials;

import doppel.common.doom.defs.Tsv;
import doppel.common.math.Angles;
import doppel.common.math.Fixed;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Turns ZDoom's sector types into Doom's and Boom's, by {@code hexen-sectors.tsv}. One that pushes or is icy has no
 * like there, and keeps its own number above Boom's bits.
 */
public final class HexenSectorTypes {
    public static final int ICE = 79;
    public static final int ICE_FRICTION = 0xF900;
    public static final int FIRST_STEP = 26;
    public static final int SECOND_STEP = 27;

    static final int OWN_SHIFT = 16;

    private static final int TYPE_BITS = 0xFF;

    /** Boom's bits for damage, secrets, friction and pushes lie this much higher. */
    private static final int BOOM_SHIFT = 3;

    private static final int BOOM_BITS = 0x3E0;
    private static final int BOOM_DAMAGE_BITS = 0x60;

    private static final Map<Integer, Tsv.Entry> ROWS = Tsv.read(HexenSectorTypes.class, "hexen-sectors.tsv").stream()
            .collect(Collectors.toMap(row -> row.number("type"), row -> row));

    /** The direction is a binary angle, and the speeds are in fixed point. */
    public record Drift(int direction, int push, int scroll) {}

    private HexenSectorTypes() {}

    public static boolean isKnown(int stored) {
        return ROWS.containsKey(stored & TYPE_BITS);
    }

    /** A type that is not known leaves only Boom's bits. */
    public static int translate(int stored) {
        int type = stored & TYPE_BITS;
        int boom = (stored >> BOOM_SHIFT) & BOOM_BITS;
        Tsv.Entry row = ROWS.get(type);
        if (row == null) {
            return boom;
        }
        int own = type == ICE || type == FIRST_STEP || type == SECOND_STEP || row.number("push") != 0
                ? type << OWN_SHIFT
                : 0;
        int base = row.number(boom == 0 && own == 0 ? "doom" : "boom");
        return own | boom | ((boom & BOOM_DAMAGE_BITS) == 0 ? base : base & ~BOOM_DAMAGE_BITS);
    }

    /** ZDoom's number for a translated type that keeps it, or else zero. */
    public static int own(int special) {
        return special >>> OWN_SHIFT;
    }

    /** How a translated type pushes the players on its floor, and scrolls its flat. */
    public static @Nullable Drift drift(int special) {
        Tsv.Entry row = ROWS.get(own(special));
        return row == null || row.number("push") == 0
                ? null
                : new Drift(
                        row.number("direction") * Angles.DEGREES_45,
                        row.number("push") * Fixed.ONE / 32,
                        row.number("scroll") * Fixed.ONE / 2);
    }
}
