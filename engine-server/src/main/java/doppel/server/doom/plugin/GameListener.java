package doppel.server.doom.plugin;

import org.jspecify.annotations.Nullable;

/**
 * Hears what happens in a match, and may change it. It is called on the room's thread, so it must not wait. What it
 * throws is logged, and the game goes on as if it had not been asked. Whatever it must remember belongs in
 * {@link LiveMatch#setNote}, as its own fields reach no save and no standby.
 */
public interface GameListener {
    /** Someone has come, or has arrived on a new map or in a new round. */
    default void joined(LiveMatch match, LivePlayer player) {}

    /** A player has begun a life. */
    default void spawned(LiveMatch match, LivePlayer player) {}

    /**
     * A player is about to be hurt. Returns the damage to do, before armour; 0 for none.
     *
     * @param attacker null for a monster or the map
     */
    default int damage(LiveMatch match, LivePlayer victim, @Nullable LivePlayer attacker, int amount) {
        return amount;
    }

    /** @param killer null for a monster or the map */
    default void died(LiveMatch match, LivePlayer victim, @Nullable LivePlayer killer) {}

    /** Whether the map's things with this editor number are placed, such as 2001 for the shotgun. */
    default boolean spawnsThing(int editorNumber, boolean isItem) {
        return true;
    }

    /** A player has taken an item with this editor number. */
    default void pickedUp(LiveMatch match, LivePlayer player, int editorNumber) {}

    /** @param winner a player's name or a team's; null for a draw, and in a campaign */
    default void ended(LiveMatch match, @Nullable String winner) {}
}
