package doppel.client.doom.launch;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the player chose for a new game.
 *
 * @param iwad null for the built-in world
 * @param skill from 1 to 5
 * @param mode {@code coop}, {@code deathmatch} or {@code team}
 * @param fragLimit 0 for none
 * @param timeLimitMinutes 0 for none
 */
public record GameSetup(
        @Nullable Path iwad,
        List<Path> files,
        String map,
        int skill,
        String mode,
        boolean monsters,
        int fragLimit,
        int timeLimitMinutes) {}
