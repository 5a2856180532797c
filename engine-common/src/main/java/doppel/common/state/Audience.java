package doppel.common.state;

/** Who may see a field. As a viewer's clearance, each constant also covers those before it. */
public enum Audience {
    EVERYONE,
    /** The player whose seat owns the row. */
    OWNER,
    /** Saves, server demos and standby hosts only. */
    SERVER
}
