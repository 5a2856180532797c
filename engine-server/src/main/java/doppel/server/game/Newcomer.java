package doppel.server.game;

import doppel.common.Internal;

/**
 * Someone who has proved their key and the password, and asks to join.
 *
 * @param key their public key as text; empty for a guest
 * @param message whatever their client's login says
 */
public record Newcomer(String name, String key, String address, boolean spectator, String message) {
    @Internal
    public Newcomer {}
}
