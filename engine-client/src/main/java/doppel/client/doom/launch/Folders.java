package doppel.client.doom.launch;

import java.nio.file.Path;

/**
 * Where the player's files belong. None of them need exist.
 *
 * @param games a folder that the library searches, in which a player can put a game
 */
public record Folders(Path settingsFile, Path screenshots, Path demos, Path games) {}
