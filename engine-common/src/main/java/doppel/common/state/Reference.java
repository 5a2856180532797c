package doppel.common.state;

import doppel.common.Internal;

/** Packs a slot with its generation, so that a reused slot is never mistaken for its last tenant. */
public final class Reference {
    public static final int NONE = 0;

    private static final int GENERATION_BITS = 11;

    @Internal
    public static final int MAX_GENERATION = (1 << GENERATION_BITS) - 1;

    private Reference() {}

    @Internal
    public static int of(int slot, int generation) {
        return slot << GENERATION_BITS | generation;
    }

    public static int slot(int reference) {
        return reference >>> GENERATION_BITS;
    }

    /** From 1, so that no row's reference is {@link #NONE}. */
    @Internal
    public static int generation(int reference) {
        return reference & MAX_GENERATION;
    }
}
