package doppel.common.doom.map;

/** The bits of lines, things and sectors as maps store them. */
public final class MapFlags {
    static final int BLOCKING = 0x1;
    static final int TWO_SIDED = 0x4;
    static final int PASS_USE = 0x200;
    static final int DOOM_LINE_BITS = 0x1ff;

    /** No format uses this bit. An editor that set it filled all the unused bits with noise. */
    static final int LINE_NOISE = 0x800;

    public static final int BLOCKS_LAND_MONSTERS = 0x1000;
    public static final int BLOCKS_PLAYERS = 0x2000;

    /**
     * The flags of a line that version 1.0 read. Peers must build a map's origin alike, so those that it did not read
     * are kept above these bits until the map is played.
     */
    public static final int ORIGIN_LINE_BITS = 0xffff;

    public static final int EASY = 0x1;
    public static final int MEDIUM = 0x2;
    public static final int HARD = 0x4;
    public static final int AMBUSH = 0x8;
    public static final int NOT_SINGLE = 0x10;
    public static final int NOT_DEATHMATCH = 0x20;
    public static final int NOT_COOP = 0x40;
    public static final int FRIEND = 0x80;
    public static final int DOOM_THING_BITS = 0x1f;

    /** As {@link #LINE_NOISE}. */
    static final int THING_NOISE = 0x100;

    private MapFlags() {}

    /** Moves a line's flags above {@link #ORIGIN_LINE_BITS}. */
    static int keptFromOrigin(int flags) {
        return flags << Short.SIZE;
    }

    /** All of a line's flags, as its file has them. */
    public static int ofLine(int flags, boolean dropsNoise) {
        int kept = flags >>> Short.SIZE;
        return (flags & ORIGIN_LINE_BITS) | (dropsNoise && (kept & LINE_NOISE) != 0 ? 0 : kept);
    }
}
