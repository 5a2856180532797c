package doppel.server.room;

import doppel.common.link.Link;
import doppel.common.wire.BulkSender;
import doppel.common.wire.Packet;

/** A host's way to one of its standbys: a willing player, or a dedicated server with no seat. */
interface StandbyLink {
    Link link();

    /** Where its replica is queued. */
    BulkSender replicaLane();

    void send(Packet packet);

    /** Its answers to being asked, and to its replica. */
    StandbyAnswers answers();

    long silenceNanos(long nanos);

    /** Says why it does not stand by after all. */
    void decline(String reason);
}
