package doppel.common.doom.defs;

/** The bits of a thing's second word of flags, with MBF21's values. Those of the bosses are named in the table of maps. */
public final class Mbf21Flags {
    /** Falls with an eighth of the usual gravity. */
    public static final int LOGRAV = 1;

    /** Does not shoot at what is far away. */
    public static final int SHORTMRANGE = 1 << 1;

    /** Nobody turns on it for its attacks. */
    public static final int DMGIGNORED = 1 << 2;

    /** Is not hurt by blasts. */
    public static final int NORADIUSDMG = 1 << 3;

    /** Its blast hurts even those that blasts do not. */
    public static final int FORCERADIUSDMG = 1 << 4;

    /** Shoots more readily from afar. */
    public static final int HIGHERMPROB = 1 << 5;

    /** Shoots as readily as if its target were half as far. */
    public static final int RANGEHALF = 1 << 6;

    /** Turns on whoever hurt it last. */
    public static final int NOTHRESHOLD = 1 << 7;

    /** Does not shoot at what is near. */
    public static final int LONGMELEE = 1 << 8;

    /** Both {@link #NORADIUSDMG} and {@link #FULLVOLSOUNDS}. */
    public static final int BOSS = 1 << 9;

    /** A missile that goes on through what it hurts. */
    public static final int RIP = 1 << 17;

    /** Is heard everywhere when it wakes and dies. */
    public static final int FULLVOLSOUNDS = 1 << 18;

    public static final FlagNames NAMES =
            new FlagNames("LOGRAV SHORTMRANGE DMGIGNORED NORADIUSDMG FORCERADIUSDMG HIGHERMPROB"
                    + " RANGEHALF NOTHRESHOLD LONGMELEE BOSS MAP07BOSS1 MAP07BOSS2 E1M8BOSS E2M8BOSS"
                    + " E3M8BOSS E4M6BOSS E4M8BOSS RIP FULLVOLSOUNDS");

    private Mbf21Flags() {}
}
