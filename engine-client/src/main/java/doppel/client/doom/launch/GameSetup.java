package doppel.client.doom.launch;

import doppel.common.doom.world.DoomOptions;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the player chose for a new game.
 *
 * @param iwad null for the built-in world
 */
public record GameSetup(@Nullable Path iwad, List<Path> files, DoomOptions options) {}
