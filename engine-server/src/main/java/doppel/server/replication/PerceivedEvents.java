package doppel.server.replication;

import doppel.common.state.Event;
import doppel.common.state.Seat;
import doppel.common.wire.WireOut;
import doppel.server.game.Fog;
import java.util.ArrayList;
import java.util.List;

/** One client's own versions of a frame's passing events, as the fog leaves them. */
final class PerceivedEvents {
    /** By place in the outbox; empty for an event that the client does not get. Reused from frame to frame. */
    private final List<WireOut> versions = new ArrayList<>();

    private boolean fogged;

    /** Call it on the room's thread. */
    void ask(Fog fog, Seat viewer, Outbox outbox) {
        fogged = true;
        for (int index = 0; index < outbox.size(); index++) {
            if (index == versions.size()) {
                versions.add(new WireOut(16));
            }
            WireOut version = versions.get(index).clear();
            Event copy = outbox.copyOfPassing(index);
            if (copy != null && fog.perceives(viewer, copy)) {
                outbox.encode(index, copy, version);
            }
        }
    }

    void showAll() {
        fogged = false;
    }

    /** What the client gets in place of an event's shared bytes. It may be empty. */
    WireOut version(int index, WireOut shared) {
        return fogged ? versions.get(index) : shared;
    }
}
