package doppel.server.standby;

import doppel.server.room.Room;

/** Starts the demo, if any, of a room that a standby takes over. It is called on the server's thread. */
public interface DemoPlan {
    DemoPlan NONE = (room, wasRecorded) -> {};

    /** @param wasRecorded whether the last host was recording it */
    void start(Room room, boolean wasRecorded);
}
