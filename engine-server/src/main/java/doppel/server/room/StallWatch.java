package doppel.server.room;

import doppel.common.Limits;

/**
 * How long a room has waited for one client. It counts frames, so that a server which stood still blames nobody, and
 * goes by what the client has done, since one that is stuck may still send packets.
 */
final class StallWatch {
    private final int ticsPerSecond;
    private int loadingFrames;
    private int unacknowledgedFrames;
    private int receivedBytes;

    /** What had been sent when the present wait for an acknowledgement began. */
    private int awaitedBytes;

    StallWatch(int ticsPerSecond) {
        this.ticsPerSecond = ticsPerSecond;
    }

    void acknowledged(int bytes) {
        receivedBytes = bytes;
    }

    /** Only this ends the wait for a baseline: a new offer does not, or short rounds would hide a stuck client. */
    void loaded() {
        loadingFrames = 0;
    }

    /** @param clientsTurn whether the client has yet to ask for its baseline, or to confirm one that has been sent */
    void frame(boolean clientsTurn, int unacknowledgedBytes) {
        loadingFrames += clientsTurn ? 1 : 0;
        // The counts wrap, so only their difference is compared.
        if (receivedBytes - awaitedBytes >= 0) {
            awaitedBytes = receivedBytes + unacknowledgedBytes;
            unacknowledgedFrames = 0;
        } else {
            unacknowledgedFrames++;
        }
    }

    int seconds() {
        return Math.max(loadingFrames, unacknowledgedFrames) / ticsPerSecond;
    }

    boolean isOverdue() {
        return seconds() >= Limits.STALL_SECONDS;
    }

    /** What the client has been slowest to do. */
    String task() {
        return loadingFrames >= unacknowledgedFrames ? "load the map" : "acknowledge";
    }
}
