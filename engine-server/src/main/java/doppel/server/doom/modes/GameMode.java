package doppel.server.doom.modes;

import doppel.common.doom.defs.ThingDef;
import doppel.common.doom.map.MapData;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Start;
import doppel.common.doom.world.Team;
import doppel.common.doom.world.Thing;
import doppel.server.doom.actors.Cause;
import doppel.server.doom.plugin.GameListener;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A mode's rules in one world. It is made anew at each map, load and takeover, so its state belongs in the tables. */
public interface GameMode extends GameListener {
    /** The bits of {@code MapFlags} that keep one of the map's things out of the game. */
    int excludingFlags();

    /** Whether the map's things of a type are placed. */
    default boolean places(ThingDef def) {
        return true;
    }

    /** Adds what the mode needs to a new world, once the map's things and starts are in it. */
    default void setUp(MapData map) {}

    /** Whether a match waits in the warm-up for two sides, and is won by the one that stays when the other has left. */
    default boolean needsOpponent() {
        return false;
    }

    /** Whether someone may begin to play now. If not, they queue. */
    default boolean admits(Player player) {
        return true;
    }

    /** Asked when the match is over: whether a player keeps their place, or goes to the end of the queue. */
    default boolean staysOn(Player player) {
        return true;
    }

    default Team teamFor(Player newcomer) {
        return Team.NONE;
    }

    /** Where a player may appear, the best first. Never empty. */
    List<Start> startsFor(Player player, Thing body);

    boolean arrivesInFog();

    /** Whether a new life begins with the weapons, ammunition and keys of the last. */
    boolean keepsInventory();

    /** The keys that a player is due, asked as a life begins and whenever anyone finds one. */
    int keysFor(Player player);

    /** Whether a key or weapon that is meant for everyone stays when this player takes it. */
    boolean leavesItemsForOthers(Player taker);

    /** The clips of ammunition that come with a weapon that stays. */
    int clipsInLastingWeapon();

    /** Scores a player's death. The source is who or what did it, and null for the map. */
    default void playerKilled(Player victim, @Nullable Thing source, Cause cause) {}

    /** A player is about to be taken from where they stand: to watch, to change teams, or for good. */
    default void playerLeaves(Player player) {}

    /** Runs after each tic of play, also in the warm-up. */
    default void tic() {}

    /** Whether the map's own exits end it. */
    default boolean allowsExit() {
        return true;
    }

    /** Asked after every tic of the match: whether a limit is reached. A tie may still go into overtime. */
    default boolean isDecided() {
        return false;
    }
}
