package doppel.common.link;

import doppel.common.Internal;
import doppel.common.wire.BulkSender;
import org.jspecify.annotations.Nullable;

/**
 * One end of a connection, which a host gives out and a client takes. Only the engine implements it.
 * Nothing here blocks, and it is used by one thread at a time.
 */
public interface Link extends AutoCloseable {
    /** A packet, and when it came by the clock that drives this end. */
    @Internal
    record Arrival(byte[] packet, long nanos) {}

    /** Queues an encoded packet, which must not be changed afterwards. */
    @Internal
    void send(byte[] packet);

    /** Lets the queued packets go. */
    @Internal
    void flush();

    @Internal
    @Nullable
    Arrival poll();

    /** Why the link ended, once it has and every packet before that has been polled. */
    @Internal
    @Nullable
    String ended();

    /** The other end's address, without a port. */
    @Internal
    String peer();

    /** Whether the other end is in this process, where bytes cost nothing. */
    @Internal
    default boolean isLocal() {
        return false;
    }

    /** This end's address, without a port; empty if it has none, or none yet. */
    @Internal
    default String ownAddress() {
        return "";
    }

    /** The pin of the server's certificate, as both ends know it; empty without TLS. */
    @Internal
    default String pin() {
        return "";
    }

    /** Whether more has been flushed than the network has taken, so that a sender of bulk should wait. */
    @Internal
    default boolean isBacklogged() {
        return false;
    }

    /** Sends as much of a lane as the network will take now, on a link that carries no frames. */
    @Internal
    default void sendBulk(BulkSender lane) {
        flush();
        while (!lane.isIdle() && !isBacklogged()) {
            send(lane.next(BulkSender.CHUNK_BYTES));
            flush();
        }
    }

    /** Lifts the small limit on packets that holds for strangers. */
    @Internal
    default void admit() {}

    /** Ends the link once what was sent has gone, or has had a few seconds to. */
    @Override
    void close();
}
