package doppel.client.doom.launch;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The saves and demos on this machine. Its methods read files, so they are called off the window's thread. */
public interface StoredGames {
    /** Newest first. */
    List<StoredGame> saves();

    /** Newest first. */
    List<StoredGame> demos();

    /** The picture in a save or a demo, as stored, if it has one. */
    Optional<byte[]> screenshot(Path file);
}
