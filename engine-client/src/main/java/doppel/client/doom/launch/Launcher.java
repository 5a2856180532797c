package doppel.client.doom.launch;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Starts games and finds files for the menus. Methods are called off the window's thread and may block; what goes wrong
 * is a {@link doppel.common.DoppelException}, whose message the player sees.
 */
public interface Launcher {
    /** Where the settings file belongs. */
    Path settingsFile();

    /** Where screenshots go. The folder need not exist. */
    Path screenshotFolder();

    /** Where recordings go. The folder need not exist. */
    Path demoFolder();

    /** Starts a new game in this process, with no port open, and joins it. */
    Session start(GameSetup setup, String playerName);

    /** Resumes a save in this process, with no port open, and joins it. */
    Session load(Path save, String playerName);

    /** Begins to join a server. The session's client tells how that goes. */
    Session join(JoinRequest request);

    /** The saved games, newest first. */
    List<StoredGame> saves();

    /** The recordings, newest first. */
    List<StoredGame> demos();

    /** The picture in a save or a demo, as stored, if it has one. */
    Optional<byte[]> screenshot(Path file);
}
