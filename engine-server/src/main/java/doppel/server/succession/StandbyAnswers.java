package doppel.server.succession;

import doppel.common.wire.Migration;
import doppel.common.wire.Packet;
import org.jspecify.annotations.Nullable;

/** What a peer has said about standing by. */
public final class StandbyAnswers {
    static final int NO_FRAME = Migration.Held.NO_FRAME;

    private boolean asked;
    private boolean volunteered;
    private Migration.@Nullable Volunteer offer;
    private int heldFrame = NO_FRAME;

    /** Says whether it is to be asked now: nobody is asked twice. */
    boolean ask() {
        boolean first = !asked;
        asked = true;
        return first;
    }

    /** Says whether the packet was one of these answers. */
    public boolean take(Packet packet) {
        if (packet instanceof Migration.Volunteer volunteer && asked && !volunteered) {
            volunteered = true;
            offer = volunteer;
            return true;
        }
        if (packet instanceof Migration.Held held) {
            heldFrame = Math.max(NO_FRAME, held.frame());
            return true;
        }
        return false;
    }

    void forgetHeld() {
        heldFrame = NO_FRAME;
    }

    /** Its offer to host, once. */
    Migration.@Nullable Volunteer takeOffer() {
        Migration.Volunteer taken = offer;
        offer = null;
        return taken;
    }

    /** The frame that it could host from, or {@link #NO_FRAME}. */
    int heldFrame() {
        return heldFrame;
    }
}
