package doppel.client.platform.widget;

/** What happened in a menu, for its sounds. */
public enum Cue {
    MOVED,
    CHANGED,
    ACCEPTED,
    OPENED,
    CLOSED
}
