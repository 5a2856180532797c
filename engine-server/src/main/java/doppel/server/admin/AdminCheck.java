package doppel.server.admin;

import doppel.common.identity.PlayerKey;
import doppel.common.link.Link;
import doppel.common.wire.Packet;
import doppel.common.wire.Service;
import doppel.server.admission.Refusal;
import doppel.server.admission.SentChallenge;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The handshake by which someone proves that they hold a key that the operator has listed. */
public final class AdminCheck {
    private final Service.Order order;
    private final Link link;
    private final Predicate<String> admins;
    private final Executor worker;
    private final SentChallenge challenge;
    private @Nullable CompletableFuture<Boolean> allowed;

    /** @param admins is asked, on the worker, whether a public key may give orders */
    public AdminCheck(Service.Order order, Link link, Predicate<String> admins, Executor worker) {
        this.order = order;
        this.link = link;
        this.admins = admins;
        this.worker = worker;
        this.challenge = new SentChallenge(link, Optional.empty());
    }

    /** Says whether the key has been proved by now, and refuses any other. */
    public boolean hasPassed() {
        if (allowed == null) {
            allowed = challenge
                    .poll()
                    .map(proof -> CompletableFuture.supplyAsync(() -> proves(proof), worker))
                    .orElse(null);
        }
        if (allowed == null || !allowed.isDone()) {
            return false;
        }
        if (!allowed.join()) {
            throw Refusal.denied(
                    "this key is not an admin's; give the server --admin-key " + PlayerKey.text(order.publicKey()));
        }
        return true;
    }

    private boolean proves(Packet.Proof proof) {
        return admins.test(PlayerKey.text(order.publicKey()))
                && PlayerKey.verify(order.publicKey(), order.toSign(challenge.nonce(), link.pin()), proof.signature());
    }
}
