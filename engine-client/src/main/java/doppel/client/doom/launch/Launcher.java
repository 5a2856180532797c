package doppel.client.doom.launch;

import doppel.client.playback.DemoPlayer;
import doppel.common.doom.content.Library;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Starts games and finds files for the menus. Slow methods are called off the window's thread; what goes wrong
 * is a {@link doppel.common.DoppelException}, whose message the player sees.
 */
public interface Launcher {
    Folders folders();

    /** The game files on this machine. */
    Library library();

    /** False in a page that is there for one game or demo: where the title would show, {@code DoomApp} returns or throws. */
    default boolean hasTitle() {
        return true;
    }

    /** False in a page, which has no server to start a game on. */
    default boolean canHost() {
        return true;
    }

    StoredGames storedGames();

    ServerBrowser browser();

    /** Starts a new game in this process, with no port open, and joins it. */
    Session start(GameSetup setup, String playerName);

    /** Resumes a save in this process, with no port open, and joins it. */
    Session load(Path save, String playerName);

    /** Begins to join a server. The session's client tells how that goes. */
    Session join(JoinRequest request, Prompts prompts);

    DemoPlayer openDemo(Path file);

    /** Empty where there is no disk to keep clips on. */
    default Optional<ClipWriter> clipWriter() {
        return Optional.empty();
    }

    /**
     * Starts a game from the moment that a server's demo has reached, and joins it. Called on the window's thread.
     *
     * @param watchedSeat a reference to the seat to take if the player had none of their own in that match
     */
    Session takeOver(DemoPlayer demo, int watchedSeat, String playerName);
}
