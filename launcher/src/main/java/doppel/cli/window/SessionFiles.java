package doppel.cli.window;

import doppel.common.archive.SaveFolder;
import java.nio.file.Path;

/**
 * Where a window keeps what it has of the games that it joins.
 *
 * @param everyCopy whether the user has asked for the copies of all saves
 */
record SessionFiles(SaveFolder saves, boolean everyCopy, Path automaps) {}
