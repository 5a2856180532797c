package doppel.common.game;

/** When an option's new value comes into force. */
public enum OptionEffect {
    NOW,
    NEXT_MAP,
    NEXT_GAME
}
