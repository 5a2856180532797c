package doppel.client.connection;

import doppel.common.Internal;
import doppel.common.Release;
import doppel.common.Versions;
import doppel.common.identity.PasswordVerifier;
import doppel.common.identity.PlayerKey;
import doppel.common.wire.Capability;
import doppel.common.wire.Packet;
import org.jspecify.annotations.Nullable;

/**
 * Who is joining what.
 *
 * @param key null for a guest, who can never reclaim a seat
 * @param room empty for the server's first
 * @param password empty for none
 * @param message anything for the server's authorise hook
 */
public record Login(
        String name, @Nullable PlayerKey key, String room, String password, boolean spectator, String message) {
    @Internal
    public Login {}

    /** A player for the server's first room, with no password. */
    public static Login of(String name, @Nullable PlayerKey key) {
        return new Login(name, key, "", "", false, "");
    }

    public Login withRoom(String nameOrCode) {
        return new Login(name, key, nameOrCode, password, spectator, message);
    }

    public Login withPassword(String text) {
        return new Login(name, key, room, text, spectator, message);
    }

    Login asPlayer() {
        return new Login(name, key, room, password, false, message);
    }

    public Login asSpectator() {
        return new Login(name, key, room, password, true, message);
    }

    public Login withMessage(String text) {
        return new Login(name, key, room, password, spectator, text);
    }

    Packet.Hello hello(String game, String roomHere) {
        return new Packet.Hello(
                Versions.PROTOCOL,
                game,
                roomHere,
                name,
                key == null ? new byte[0] : key.publicKey(),
                spectator,
                message,
                Release.CURRENT,
                Capability.OF_CLIENT);
    }

    Packet.Proof answer(Packet.Challenge challenge) {
        return new Packet.Proof(
                key == null ? new byte[0] : key.sign(challenge.nonce()),
                PasswordVerifier.answer(password, challenge.passwordSalt(), challenge.nonce()));
    }

    @Override
    public String toString() {
        return name;
    }
}
