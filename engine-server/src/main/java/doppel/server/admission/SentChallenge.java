package doppel.server.admission;

import doppel.common.identity.PasswordVerifier;
import doppel.common.link.Link;
import doppel.common.wire.MalformedException;
import doppel.common.wire.Packet;
import doppel.common.wire.Packet.Goodbye;
import java.security.SecureRandom;
import java.util.Optional;

/** A challenge that has been sent, and the checks of the proof that answers it. */
public final class SentChallenge {
    private static final int NONCE_BYTES = 24;
    private static final SecureRandom RANDOM = new SecureRandom();

    private final Link link;
    private final Optional<PasswordVerifier> password;
    private final byte[] nonce = new byte[NONCE_BYTES];

    /** Sends the challenge. Someone in this process is never asked for the password. */
    public SentChallenge(Link link, Optional<PasswordVerifier> password) {
        this.link = link;
        this.password = password.filter(unused -> !link.isLocal());
        RANDOM.nextBytes(nonce);
        link.send(new Packet.Challenge(
                        nonce, this.password.map(PasswordVerifier::salt).orElse(new byte[0]))
                .encode());
        link.flush();
    }

    public byte[] nonce() {
        return nonce.clone();
    }

    /** The proof, once it has come with the right password. Its signature is for the caller to check. */
    public Optional<Packet.Proof> poll() {
        Link.Arrival arrival = link.poll();
        if (arrival == null) {
            return Optional.empty();
        }
        if (!(Packet.decode(arrival.packet()) instanceof Packet.Proof proof)) {
            throw new MalformedException("a packet came out of turn");
        }
        if (password.isPresent() && !password.get().accepts(nonce, proof.passwordProof())) {
            throw Refusal.denied(proof.passwordProof().length == 0 ? Goodbye.NEEDS_PASSWORD : Goodbye.WRONG_PASSWORD);
        }
        return Optional.of(proof);
    }
}
