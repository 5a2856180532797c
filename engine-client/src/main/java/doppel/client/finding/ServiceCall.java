package doppel.client.finding;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.link.Link;
import doppel.common.wire.MalformedException;
import doppel.common.wire.Packet;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** One request's connection to a server, on which the caller waits for each answer. */
record ServiceCall(Link link) implements AutoCloseable {
    static final Duration USUAL_PATIENCE = Duration.ofSeconds(Limits.HANDSHAKE_SECONDS + 1);

    private static final long POLL_NANOS = TimeUnit.MICROSECONDS.toNanos(500);

    <P extends Packet> P ask(Packet question, Class<P> answer) {
        send(question);
        return await(answer, USUAL_PATIENCE);
    }

    void send(Packet packet) {
        link.send(packet.encode());
        link.flush();
    }

    /** Fails with the server's own reason if it says goodbye instead. */
    <P extends Packet> P await(Class<P> answer, Duration patience) {
        long deadline = System.nanoTime() + patience.toNanos();
        while (!Thread.currentThread().isInterrupted()) {
            Link.Arrival arrival = link.poll();
            Packet packet = arrival == null ? null : Packet.decode(arrival.packet());
            String ended = link.ended();
            if (answer.isInstance(packet)) {
                return answer.cast(packet);
            } else if (packet instanceof Packet.Goodbye goodbye) {
                throw new RefusedException(goodbye);
            } else if (packet != null && !(packet instanceof Packet.Unknown)) {
                throw new MalformedException("the server sent a packet out of turn");
            } else if (ended != null) {
                throw new DoppelException(ended);
            } else if (System.nanoTime() > deadline) {
                throw new DoppelException("the server has not answered for " + patience.toSeconds() + " seconds");
            }
            LockSupport.parkNanos(POLL_NANOS);
        }
        throw new DoppelException("cancelled");
    }

    @Override
    public void close() {
        link.close();
    }
}
