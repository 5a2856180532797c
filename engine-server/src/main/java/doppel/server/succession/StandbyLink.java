package doppel.server.succession;

import doppel.common.link.Link;
import doppel.common.wire.BulkSender;
import doppel.common.wire.Packet;

/** A host's way to one of its standbys: a willing player, or a dedicated server with no seat. */
public interface StandbyLink {
    Link link();

    /** Whether it is of a release that would keep all of the room's rules and policy. */
    boolean mayHost();

    /** Whether it can be asked now: it has its world, and is not the host's own player. */
    boolean isAvailable();

    /** Where its replica is queued. */
    BulkSender replicaLane();

    void send(Packet packet);

    /** Its answers to being asked, and to its replica. */
    StandbyAnswers answers();

    long silenceNanos(long nanos);

    /** Says why it does not stand by after all. */
    void decline(String reason);
}
