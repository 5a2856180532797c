package doppel.client.doom.audio;

/** Where a sound comes from, in map units. Equal origins are one source, which makes one sound at a time. */
interface Origin {
    double x();

    double y();

    /** Whether it is the listener's own, and so in the middle of their head. */
    default boolean isListener() {
        return false;
    }

    /** Catches up with its source, if that moves. */
    default void follow() {}

    /** A fixed place, such as a door or a switch. */
    record Spot(double x, double y) implements Origin {}
}
