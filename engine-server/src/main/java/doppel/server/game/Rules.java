package doppel.server.game;

import doppel.common.DoppelException;
import doppel.common.Release;
import doppel.common.game.OptionEffect;
import doppel.common.state.Command;
import doppel.common.state.Message;
import doppel.common.state.Seat;
import doppel.common.state.World;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A game's rules, bound to one world. For each tic the room advances {@link World#tic()}, hands over the commands that
 * are due in seat order, then calls {@link #tic()}. All else happens between tics, on the same thread. An exception
 * from {@link #command}, {@link #tic}, {@link #fog} or a bot's {@link #join} closes the room; any other is logged, and at worst costs
 * one player their connection.
 */
public interface Rules {
    /** The reason to refuse someone, who is then told it; empty to let them in. */
    default Optional<String> authorise(Newcomer newcomer) {
        return Optional.empty();
    }

    /** A client has come or a save was loaded, and the client is about to get the world: write or send what it needs first. */
    default void synchronise(Seat seat) {}

    /** The room's {@link Quorum} is met for the first time. */
    default void begin() {}

    /** A player has sent a message to the host. */
    default void message(Message message) {}

    /** A player has changed one of their values; the seat has the new one. */
    default void valueChanged(Seat seat, String key, String oldValue) {}

    /** A game that was played alone has been opened to others. */
    default void openToOthers() {}

    /** The room is closing. */
    default void stop() {}

    /** Puts a seat's player in play, with what they owned if they were here before. */
    default void join(Seat seat) {}

    /** Takes a player out of play. What they own stays, for their return. */
    default void leave(Seat seat) {}

    /** Removes all that an absent player owns, before their seat is given up. */
    default void forget(Seat seat) {}

    /**
     * Whether an absent player has anything left to come back to. It is asked before each new map, and a seat that is
     * not kept is given up.
     */
    default boolean keepsSeat(Seat seat) {
        return true;
    }

    /** Runs one command. A player has none in a tic if theirs is late, and two while catching up. */
    void command(Seat seat, Command command);

    /** Runs the rest of a tic, after its commands. */
    void tic();

    /**
     * Fills the next world, empty but for the seats, with a map and with what carries over. The room then opens it and
     * joins each present seat. This world must be left as it is: if the call throws, play goes on here.
     */
    default void travel(String map, World next) {
        throw new DoppelException("this game has no maps");
    }

    /**
     * The earliest release of Doppel whose clients can play this world. Earlier ones are refused, or sent away if they
     * are here already, with a reason that names it. It is asked in every frame, so keep it cheap.
     */
    default Release neededRelease() {
        return Release.V1_0;
    }

    /**
     * The slow part of going to a map, such as reading it. The room runs it on another thread, and keeps it until it has
     * called {@link #travel}. It must not touch the world.
     */
    default Runnable prepare(String map) {
        return () -> {};
    }

    /** What hides parts of the world from clients now; null if nothing does. It is asked in every frame, so keep it cheap. */
    default @Nullable Fog fog() {
        return null;
    }

    /** What listings, saves and {@code status} say of the game now. */
    default Summary summary() {
        return new Summary("", "", Map.of());
    }

    default Scoreline scoreline() {
        return Scoreline.NONE;
    }

    /** The options of this game that the operator can change while it runs, with their values as text. */
    default Map<String, String> changeableOptions() {
        return Map.of();
    }

    /**
     * Changes one of the {@link #changeableOptions()}, and says when that comes into force.
     *
     * @param value null for the default
     */
    default OptionEffect changeOption(String key, @Nullable String value) {
        throw new DoppelException("this game has no options");
    }

    /** What the operator can type at the console, besides the server's own commands. */
    default List<GameCommand> consoleCommands() {
        return List.of();
    }

    /** What a player can type after a slash in chat, besides the room's own commands. */
    default List<GameCommand> chatCommands(Seat seat) {
        return List.of();
    }

    /**
     * Whether a line of chat reaches someone. A whisper is asked about as a line for everyone is.
     *
     * @param forTeam whether it was said with {@code /team}
     */
    default boolean hears(Seat listener, Seat speaker, boolean forTeam) {
        return !forTeam || listener.isSpectator() == speaker.isSpectator();
    }
}
