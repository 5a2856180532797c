package doppel.common.doom.defs.specials;

import org.jspecify.annotations.Nullable;

/** Reads a sector's type: one of Doom's below 32, or above that Boom's and MBF21's bits over one of Doom's lights. */
public final class SectorSpecials {
    public static final int BLINK = 1;
    public static final int FAST_STROBE = 2;
    public static final int SLOW_STROBE = 3;
    public static final int BURNING_STROBE = 4;
    public static final int GLOW = 8;
    public static final int CLOSES_LATER = 10;
    /** Hurts even the invulnerable, and ends the map when they are nearly dead. */
    public static final int DEADLY_EXIT = 11;

    public static final int SLOW_STROBE_IN_STEP = 12;
    public static final int FAST_STROBE_IN_STEP = 13;
    public static final int OPENS_LATER = 14;
    public static final int FLICKER = 17;

    private static final int SLIME = 5;
    private static final int NUKAGE = 7;
    private static final int SECRET = 9;
    private static final int LAVA = 16;

    private static final int KIND_BITS = 0x1F;
    private static final int DAMAGE_BITS = 0x60;
    private static final int SECRET_BIT = 0x80;
    private static final int FRICTION_BIT = 0x100;
    private static final int PUSH_BIT = 0x200;
    private static final int DEATH_BIT = 0x1000;
    private static final int KILLS_MONSTERS_BIT = 0x2000;
    /** Boom reserves the two bits above its own for sound, and gives them no effect. */
    private static final int KNOWN_BITS = 0x3FFF;

    /** What MBF21 makes of the damage bits, in their order. */
    public enum Death {
        UNLESS_PROTECTED,
        ALWAYS,
        ALL_AND_EXIT,
        ALL_AND_SECRET_EXIT
    }

    private SectorSpecials() {}

    /** One of the constants here, or another of Doom's types. */
    public static int kind(int special) {
        return special & KIND_BITS;
    }

    public static boolean isKnown(int special) {
        int kind = kind(special);
        int shared = special & ((1 << HexenSectorTypes.OWN_SHIFT) - 1);
        return (shared & ~KNOWN_BITS) == 0 && kind <= FLICKER && kind != 6 && kind != 15;
    }

    /** What standing in it costs every 32 tics. */
    public static int damage(int special) {
        return switch (special) {
            case NUKAGE -> 5;
            case SLIME -> 10;
            case BURNING_STROBE, LAVA, DEADLY_EXIT -> 20;
            default -> {
                int grade = (special & DAMAGE_BITS) >> 5;
                yield grade == 0 ? 0 : 5 << (grade - 1);
            }
        };
    }

    /** Null for a floor that does not kill at once. */
    public static @Nullable Death death(int special) {
        return (special & DEATH_BIT) == 0 ? null : Death.values()[(special & DAMAGE_BITS) >> 5];
    }

    public static boolean killsMonsters(int special) {
        return (special & KILLS_MONSTERS_BIT) != 0;
    }

    public static boolean isSecret(int special) {
        return special == SECRET || (special & SECRET_BIT) != 0;
    }

    /** The type that it has once its secret is found. */
    public static int found(int special) {
        int rest = special & ~SECRET_BIT;
        // Without a high bit, what is left would be read as one of Doom's types, and might hurt.
        return rest > KIND_BITS ? rest : 0;
    }

    public static boolean hasFriction(int special) {
        return (special & FRICTION_BIT) != 0;
    }

    public static boolean pushes(int special) {
        return (special & PUSH_BIT) != 0;
    }
}
