package doppel.client.doom.launch;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/**
 * A save or a demo as a list shows it.
 *
 * @param name the file's name without its endings, as the console's {@code save} takes it
 * @param lineage its game's id; empty if the file does not know it
 * @param length how long the game had been played, or how long the demo runs
 */
public record StoredGame(
        Path file,
        String name,
        String map,
        String mode,
        List<String> players,
        Instant date,
        Duration length,
        String lineage) {}
