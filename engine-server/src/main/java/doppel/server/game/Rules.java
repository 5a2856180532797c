package doppel.server.game;

import doppel.common.DoppelException;
import doppel.common.state.Command;
import doppel.common.state.Seat;
import doppel.common.state.World;

/**
 * A game's rules, bound to one world. For each tic the room advances {@link World#tic()}, hands over the commands that
 * are due in seat order, then calls {@link #tic()}. Joins, leaves and saves happen between tics.
 */
public interface Rules {
    /** Puts a seat's player in play, with what they owned if they were here before. */
    void join(Seat seat);

    /** Takes a player out of play. What they own stays, for their return. */
    void leave(Seat seat);

    /** Removes all that an absent player owns, before their seat is given up. */
    void forget(Seat seat);

    /** Runs one command. A player has none in a tic if theirs is late, and two while catching up. */
    void command(Seat seat, Command command);

    void tic();

    /**
     * Fills the next world, empty but for the seats, with a map and with what carries over. The room then opens it and
     * joins each present seat. This world must be left as it is: if the call throws, play goes on here.
     */
    default void travel(String map, World next) {
        throw new DoppelException("this game has no maps");
    }

    Summary summary();
}
