package doppel.common.doom.map;

/** The bits of lines, things and sectors as maps store them. */
public final class MapFlags {
    static final int TWO_SIDED = 0x4;
    static final int DOOM_LINE_BITS = 0x1ff;

    /** No format uses this bit. An editor that set it filled all the unused bits with noise. */
    static final int LINE_NOISE = 0x800;

    static final int MBF21_LINE_BITS = 0x3000;
    static final int MBF21_SECTOR_BITS = 0x3000;

    public static final int EASY = 0x1;
    public static final int MEDIUM = 0x2;
    public static final int HARD = 0x4;
    public static final int AMBUSH = 0x8;
    public static final int NOT_SINGLE = 0x10;
    public static final int NOT_DEATHMATCH = 0x20;
    public static final int NOT_COOP = 0x40;
    public static final int FRIEND = 0x80;
    static final int DOOM_THING_BITS = 0x1f;

    /** As {@link #LINE_NOISE}. */
    static final int THING_NOISE = 0x100;

    private MapFlags() {}
}
