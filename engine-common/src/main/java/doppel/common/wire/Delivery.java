package doppel.common.wire;

/** Whom an event is for. Ordinals go on the wire. */
public enum Delivery {
    /** Whoever is near; it may be dropped. */
    PASSING,
    /** Everyone, reliably. Demos mark these on their timeline. */
    ANNOUNCED,
    /** One seat, reliably. */
    PRIVATE,
    /** As {@link #PASSING}, but one seat has predicted it, and shows it only when watching a demo. */
    PREDICTED;

    public boolean isReliable() {
        return this == ANNOUNCED || this == PRIVATE;
    }

    boolean namesSeat() {
        return this == PRIVATE || this == PREDICTED;
    }
}
