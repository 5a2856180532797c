package doppel.server.room;

import doppel.common.Release;
import doppel.common.link.Link;
import doppel.common.wire.Capability;
import java.util.Set;

/**
 * Someone who has proved who they are and wants a place in a room.
 *
 * @param key their public key as text; empty for a guest
 * @param message what their client sent for the authorise hook
 */
public record Applicant(
        Link link,
        String name,
        String key,
        boolean spectator,
        String message,
        Release release,
        Set<Capability> capabilities) {}
