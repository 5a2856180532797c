package doppel.server.admission;

import doppel.common.identity.PlayerKey;
import doppel.common.link.Link;
import doppel.common.wire.Packet;
import doppel.server.room.Applicant;
import doppel.server.room.Room;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A player's way in, from their hello to a seat. The signature is checked on a worker. */
final class JoinHandshake implements Request {
    private final Packet.Hello hello;
    private final Link link;
    private final Function<String, Optional<Room>> rooms;
    private final Executor worker;
    private final Room room;
    private final String name;
    private final SentChallenge challenge;
    private @Nullable CompletableFuture<Boolean> signed;

    JoinHandshake(Packet.Hello hello, Link link, Function<String, Optional<Room>> rooms, Bans bans, Executor worker) {
        HelloCheck check = new HelloCheck(hello, link);
        this.hello = hello;
        this.link = link;
        this.rooms = rooms;
        this.worker = worker;
        this.room = rooms.apply(hello.room()).orElseThrow(() -> Refusal.noSuchRoom(hello.room()));
        this.name = check.require(room.game().schema().game(), room.neededRelease(), bans);
        this.challenge = new SentChallenge(link, room.settings().password());
    }

    @Override
    public boolean advance(long nanos) {
        if (signed == null) {
            signed = challenge.poll().map(this::check).orElse(null);
        }
        if (signed == null || !signed.isDone()) {
            return false;
        }
        if (!signed.join()) {
            throw Refusal.denied("the signature does not match the key");
        }
        // The password that was proved is that room's, and not of another that has its name by now.
        if (!rooms.apply(hello.room()).equals(Optional.of(room))) {
            throw Refusal.noSuchRoom(hello.room());
        }
        Applicant applicant = new Applicant(
                link,
                name,
                PlayerKey.text(hello.publicKey()),
                hello.spectator(),
                hello.message(),
                hello.release(),
                hello.capabilities());
        Optional<String> refusal = room.admit(applicant, nanos);
        if (refusal.isPresent()) {
            throw Refusal.denied(refusal.get());
        }
        link.flush();
        return true;
    }

    private CompletableFuture<Boolean> check(Packet.Proof proof) {
        byte[] key = hello.publicKey();
        return key.length == 0
                ? CompletableFuture.completedFuture(true)
                : CompletableFuture.supplyAsync(
                        () -> PlayerKey.verify(key, challenge.nonce(), proof.signature()), worker);
    }

    /** A check that is still queued is not worth making for someone who has gone. */
    @Override
    public void release() {
        if (signed != null) {
            signed.cancel(false);
        }
    }
}
