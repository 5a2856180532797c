package doppel.server.admission;

import doppel.common.link.Link;
import doppel.common.wire.Packet;

/** What the server does with a connection that is not in a room. It is stepped by the server's thread. */
public interface Request {
    /** One that has nothing left to do. */
    Request DONE = nanos -> true;

    /**
     * Does what can be done now, and says whether the request is over. One that is over has closed its link or passed it
     * on. To end with a goodbye instead, throw a {@link Refusal} or any other {@link DoppelException}.
     */
    boolean advance(long nanos);

    /** Whether it has got past the handshake, and so past the handshake's deadline. It must then keep its own. */
    default boolean isUnderway() {
        return false;
    }

    /** Called once when the request is over, however that came about. */
    default void release() {}

    /** Sends a last packet. */
    static Request finish(Link link, Packet answer) {
        link.send(answer.encode());
        link.close();
        return DONE;
    }
}
