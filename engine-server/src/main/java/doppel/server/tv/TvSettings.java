package doppel.server.tv;

import doppel.common.identity.PasswordVerifier;
import java.nio.file.Path;
import java.util.Optional;

/**
 * How a relay is run.
 *
 * @param room its name or code at the source; empty for the first
 * @param historyBytes of disk, for rewinding; 0 keeps none
 * @param password the viewers', which has nothing to do with the room's
 * @param demo where to record what viewers are shown
 */
public record TvSettings(
        String room,
        int delaySeconds,
        long historyBytes,
        int maxViewers,
        Optional<PasswordVerifier> password,
        boolean chat,
        Optional<Path> demo) {}
