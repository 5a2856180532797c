package doppel.server.doom.specials;

import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import java.util.Optional;

/** What the map asks of the rest of the rules. A body here is a player's or a voodoo doll. */
public interface MapCallbacks {
    /** Damage from a floor. */
    void hurt(Thing thing, int damage);

    /** A plane has left a thing too little room. Returns whether it is in the way, rather than flattened or ignored. */
    boolean crush(Thing thing);

    /** A crusher bears down on a thing that is in its way. */
    void squeeze(Thing thing);

    void telefrag(Thing victim, Thing by);

    /** The player whose body or doll a thing is. */
    Optional<Player> playerOf(Thing thing);

    /** A thing that may have been at rest needs {@link Motion#advance} again. */
    void disturbed(Thing thing);

    /** Fog and a sound belong at both ends of a jump. A player who has predicted it has shown them already. */
    void teleported(Thing thing, int fromX, int fromY, int fromZ, boolean predicted);

    /** A hard landing, which the player has predicted. */
    void landed(Thing body);

    void sound(int number, int x, int y);

    void sound(int number, Thing source);

    /** Tells a player the string with this BEX name. */
    void message(Thing body, String name);

    void secretFound(Thing body);

    void exit(boolean secret);

    /** An exit that names a map by its number, or {@link doppel.common.doom.defs.specials.LineAction.Exit#END_OF_GAME}. */
    default void exitTo(int map) {
        exit(false);
    }
}
