package doppel.client.connection;

import doppel.common.wire.Packet;

/** Where a connection is in its life. */
public enum ConnectionState {
    /** Made, but not yet updated. */
    INACTIVE,
    CONNECTING,
    /** Proving the key and the password. */
    NEGOTIATING,
    /** Admitted, and getting a world: at first, and again at each new map. */
    CONNECTED,
    IN_PLAY,
    /** The link or the host was lost, and the game is being looked for: at the same host, or at its successor. */
    MIGRATING,
    /** Left, or the game ended. */
    DISCONNECTED,
    DENIED,
    VERSION_MISMATCH,
    NO_SUCH_ROOM,
    FAILED;

    public boolean isOver() {
        return compareTo(DISCONNECTED) >= 0;
    }

    static ConnectionState after(Packet.Goodbye.Cause cause) {
        return switch (cause) {
            case ENDED, MOVED -> DISCONNECTED;
            case DENIED -> DENIED;
            case VERSION_MISMATCH -> VERSION_MISMATCH;
            case NO_SUCH_ROOM -> NO_SUCH_ROOM;
            case FAILED -> FAILED;
        };
    }
}
