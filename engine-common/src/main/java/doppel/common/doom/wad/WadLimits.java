package doppel.common.doom.wad;

/** The limits on containers that {@link Limits} does not give. */
final class WadLimits {
    static final int LUMPS = 1 << 18;

    /** Game data deflates to a third or so; only filler does a hundred times better. */
    static final int INFLATION_RATIO = 100;

    /** Below this, an archive may inflate at any ratio. */
    static final int FREE_INFLATION_BYTES = 32 << 20;

    private WadLimits() {}
}
