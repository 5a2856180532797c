package doppel.server.admission;

import static java.util.Objects.requireNonNull;

import doppel.common.Limits;
import doppel.common.PlainText;
import doppel.common.Versions;
import doppel.common.identity.PasswordVerifier;
import doppel.common.identity.PlayerKey;
import doppel.common.link.Link;
import doppel.common.wire.MalformedException;
import doppel.common.wire.Packet;
import doppel.server.room.Room;
import doppel.server.room.Visitor;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Takes strangers through the handshake. It is stepped by the server's thread, and checks signatures on a worker. */
public final class Reception {
    private final Function<String, Optional<Room>> rooms;
    private final Bans bans;
    private final Executor worker;
    private final SecureRandom random = new SecureRandom();
    private final List<Applicant> applicants = new ArrayList<>();

    /** @param rooms finds a room by name, or the first for the empty name */
    public Reception(Function<String, Optional<Room>> rooms, Bans bans, Executor worker) {
        this.rooms = rooms;
        this.bans = bans;
        this.worker = worker;
    }

    public void receive(Link link, long nanos) {
        applicants.add(new Applicant(link, nanos));
    }

    /** Moves every handshake on, and says whether any is still going. */
    public boolean update(long nanos) {
        applicants.removeIf(applicant -> applicant.advance(nanos));
        return !applicants.isEmpty();
    }

    public void close() {
        applicants.forEach(applicant -> applicant.link.close());
        applicants.clear();
    }

    /** A handshake that ends in a goodbye. */
    private static final class Refusal extends RuntimeException {
        private static final long serialVersionUID = 1;

        final Packet.Goodbye.Cause cause;

        Refusal(Packet.Goodbye.Cause cause, String reason) {
            super(reason, null, false, false);
            this.cause = cause;
        }

        static Refusal denied(String reason) {
            return new Refusal(Packet.Goodbye.Cause.DENIED, reason);
        }
    }

    private record Challenged(Packet.Hello hello, byte[] nonce, Optional<PasswordVerifier> password) {}

    private final class Applicant {
        private static final int NONCE_BYTES = 24;

        final Link link;
        private final long deadline;
        private @Nullable Challenged challenged;
        private @Nullable CompletableFuture<Boolean> signed;

        Applicant(Link link, long nanos) {
            this.link = link;
            this.deadline = nanos + TimeUnit.SECONDS.toNanos(Limits.HANDSHAKE_SECONDS);
        }

        /** Returns whether the handshake is over, either way. */
        boolean advance(long nanos) {
            try {
                return step(nanos);
            } catch (Refusal refusal) {
                link.send(new Packet.Goodbye(refusal.cause, requireNonNull(refusal.getMessage())).encode());
            } catch (MalformedException e) {
                link.send(new Packet.Goodbye(Packet.Goodbye.Cause.FAILED, "bad handshake: " + e.getMessage()).encode());
            }
            link.close();
            return true;
        }

        private boolean step(long nanos) {
            Link.Arrival arrival = signed == null ? link.poll() : null;
            if (arrival != null) {
                take(Packet.decode(arrival.packet()));
            }
            if (challenged != null && signed != null && signed.isDone()) {
                admit(challenged.hello(), signed.join(), nanos);
                return true;
            }
            if (link.ended() != null || (nanos > deadline && !link.isLocal())) {
                throw new Refusal(
                        Packet.Goodbye.Cause.FAILED,
                        "the handshake took over " + Limits.HANDSHAKE_SECONDS + " seconds");
            }
            return false;
        }

        private void take(Packet packet) {
            if (challenged == null && packet instanceof Packet.Hello hello) {
                challenged = challenge(hello);
            } else if (challenged != null && packet instanceof Packet.Proof proof) {
                signed = check(challenged, proof);
            } else {
                throw new MalformedException("a packet came out of turn");
            }
        }

        private Challenged challenge(Packet.Hello hello) {
            if (hello.protocol() != Versions.PROTOCOL) {
                throw new Refusal(
                        Packet.Goodbye.Cause.VERSION_MISMATCH,
                        "the server is Doppel " + Versions.PROGRAM + " with protocol " + Versions.PROTOCOL
                                + ", and the client has protocol " + hello.protocol());
            }
            Room room = room(hello);
            String game = room.game().schema().game();
            if (!hello.game().isEmpty() && !hello.game().equals(game)) {
                throw new Refusal(
                        Packet.Goodbye.Cause.VERSION_MISMATCH, "the room plays " + game + ", which is another game");
            }
            if (hello.name().codePointCount(0, hello.name().length()) > Limits.NAME_CHARACTERS
                    || nameOf(hello).isEmpty()) {
                throw Refusal.denied("a name has from 1 to " + Limits.NAME_CHARACTERS + " characters");
            }
            if (!link.isLocal() && bans.covers(PlayerKey.text(hello.publicKey()), link.peer())) {
                throw Refusal.denied("you are banned from this server");
            }
            byte[] nonce = new byte[NONCE_BYTES];
            random.nextBytes(nonce);
            Optional<PasswordVerifier> password = room.settings().password().filter(unused -> !link.isLocal());
            link.send(new Packet.Challenge(
                            nonce, password.map(PasswordVerifier::salt).orElse(new byte[0]))
                    .encode());
            link.flush();
            return new Challenged(hello, nonce, password);
        }

        private CompletableFuture<Boolean> check(Challenged asked, Packet.Proof proof) {
            if (asked.password().isPresent() && !asked.password().get().accepts(asked.nonce(), proof.passwordProof())) {
                throw Refusal.denied(
                        proof.passwordProof().length == 0 ? "the room needs a password" : "the password is wrong");
            }
            byte[] key = asked.hello().publicKey();
            return key.length == 0
                    ? CompletableFuture.completedFuture(true)
                    : CompletableFuture.supplyAsync(
                            () -> PlayerKey.verify(key, asked.nonce(), proof.signature()), worker);
        }

        private void admit(Packet.Hello hello, boolean keyProved, long nanos) {
            if (!keyProved) {
                throw Refusal.denied("the signature does not match the key");
            }
            Visitor visitor = new Visitor(
                    link, nameOf(hello), PlayerKey.text(hello.publicKey()), hello.spectator(), hello.message());
            Optional<String> refusal = room(hello).admit(visitor, nanos);
            if (refusal.isPresent()) {
                throw Refusal.denied(refusal.get());
            }
            link.flush();
        }

        private Room room(Packet.Hello hello) {
            return rooms.apply(hello.room())
                    .orElseThrow(() -> new Refusal(
                            Packet.Goodbye.Cause.NO_SUCH_ROOM,
                            "there is no room called " + PlainText.line(hello.room(), Limits.NAME_CHARACTERS)));
        }

        private static String nameOf(Packet.Hello hello) {
            return PlainText.line(hello.name(), Limits.NAME_CHARACTERS);
        }
    }
}
