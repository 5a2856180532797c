package doppel.server.host;

import doppel.common.identity.PasswordVerifier;
import java.util.Map;
import java.util.Optional;

/**
 * A room that is asked for while the server runs.
 *
 * @param password what a client sends in place of the option
 * @param options by their keys; they may be a stranger's, so none may name a file
 * @param temporary whether a client asks, and not the operator
 */
public record RoomPlan(
        String name, Optional<PasswordVerifier> password, Map<String, String> options, boolean temporary) {}
