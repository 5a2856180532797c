package doppel.client.doom.settings;

/** How much of the player's state is on the screen. */
public enum HudStyle {
    BAR,
    MINIMAL,
    NONE
}
