package doppel.client.doom.launch;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The saves and demos on this machine. Its methods read files, so they are called off the window's thread. */
public interface StoredGames {
    /** By game, from the one that was played last. */
    List<GameFiles> saves();

    List<GameFiles> demos();

    /** From 1 to 5, as the world in a save or at the start of a demo has it. */
    int skill(Path file);

    void delete(Path file);

    /** The picture in a save or a demo, as stored, if it has one. */
    Optional<byte[]> screenshot(Path file);
}
