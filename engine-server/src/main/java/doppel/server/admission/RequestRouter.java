package doppel.server.admission;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.link.Link;
import doppel.common.wire.MalformedException;
import doppel.common.wire.Packet;
import doppel.common.wire.Service;
import doppel.server.room.Room;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Asks each stranger's first packet what they have come for, and sees that request through. */
public final class RequestRouter {
    private static final Logger LOG = LoggerFactory.getLogger(RequestRouter.class);

    private final Bans bans;
    private final Map<Class<?>, BiFunction<Packet, Link, Request>> handlers = new HashMap<>();
    private final List<Caller> callers = new ArrayList<>();
    private final Map<Packet.Goodbye.Cause, Long> refusals = new EnumMap<>(Packet.Goodbye.Cause.class);

    /** @param rooms finds a room by name or code, or the first for the empty name */
    public RequestRouter(Function<String, Optional<Room>> rooms, Bans bans, Executor worker) {
        this.bans = bans;
        serve(Packet.Hello.class, (hello, link) -> new JoinHandshake(hello, link, rooms, bans, worker));
    }

    /** Says what to do with the connections that start with a kind of packet. */
    public <P extends Packet> void serve(Class<P> first, BiFunction<P, Link, Request> handler) {
        handlers.put(first, (packet, link) -> handler.apply(first.cast(packet), link));
    }

    public void receive(Link link, long nanos) {
        callers.add(new Caller(link, nanos));
    }

    /** Moves every request on, and says whether any is still going. */
    public boolean update(long nanos) {
        callers.removeIf(caller -> caller.advance(nanos));
        return !callers.isEmpty();
    }

    /** How many connections have been sent away, by cause. */
    public Map<Packet.Goodbye.Cause, Long> refusals() {
        return new EnumMap<>(refusals);
    }

    public void close(String reason) {
        for (Caller caller : callers) {
            Request.finish(caller.link, new Packet.Goodbye(Packet.Goodbye.Cause.ENDED, reason));
            caller.release();
        }
        callers.clear();
    }

    private final class Caller {
        final Link link;
        private final long deadline;
        private @Nullable Request request;

        Caller(Link link, long nanos) {
            this.link = link;
            this.deadline = nanos + TimeUnit.SECONDS.toNanos(Limits.HANDSHAKE_SECONDS);
        }

        /** Returns whether the request is over, either way. */
        boolean advance(long nanos) {
            try {
                if (!step(nanos)) {
                    return false;
                }
            } catch (RuntimeException failure) {
                Packet.Goodbye goodbye = explain(failure);
                refusals.merge(goodbye.cause(), 1L, Long::sum);
                Request.finish(link, goodbye);
            }
            release();
            return true;
        }

        void release() {
            if (request != null) {
                request.release();
            }
        }

        private boolean step(long nanos) {
            Link.Arrival first = request == null ? link.poll() : null;
            if (first != null) {
                request = start(Packet.decode(first.packet()));
            }
            if (request != null && request.advance(nanos)) {
                return true;
            }
            if (link.ended() != null) {
                link.close();
                return true;
            }
            if (nanos > deadline && !link.isLocal() && (request == null || !request.isUnderway())) {
                throw new Refusal(
                        Packet.Goodbye.Cause.FAILED,
                        "the handshake took over " + Limits.HANDSHAKE_SECONDS + " seconds");
            }
            return false;
        }

        private Request start(Packet first) {
            if (first instanceof Service.Request request) {
                Refusal.requireProtocol(request.protocol());
                // An operator's order stands on its key, or a ban on their own address could never be lifted.
                if (!(request instanceof Service.Order) && bans.covers("", link.peer())) {
                    throw Refusal.denied("you are banned from this server");
                }
            }
            BiFunction<Packet, Link, Request> handler = handlers.get(first.getClass());
            if (handler != null) {
                return handler.apply(first, link);
            }
            throw first instanceof Service.Request
                    ? Refusal.denied("this server does not offer that")
                    : new MalformedException("a packet came out of turn");
        }
    }

    private static Packet.Goodbye explain(Throwable failure) {
        if (failure instanceof CompletionException && failure.getCause() != null) {
            return explain(failure.getCause());
        }
        if (failure instanceof Refusal refusal) {
            return refusal.goodbye();
        }
        if (failure instanceof MalformedException) {
            return new Packet.Goodbye(Packet.Goodbye.Cause.FAILED, "bad handshake: " + failure.getMessage());
        }
        if (failure instanceof DoppelException) {
            return new Packet.Goodbye(Packet.Goodbye.Cause.DENIED, String.valueOf(failure.getMessage()));
        }
        LOG.error("a connection could not be served", failure);
        return new Packet.Goodbye(Packet.Goodbye.Cause.FAILED, "the server has failed to answer; see its log");
    }
}
