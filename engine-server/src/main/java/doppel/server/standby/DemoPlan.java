package doppel.server.standby;

import doppel.server.room.Room;
import java.nio.file.Path;
import java.util.Optional;

/** Says where a standby records a room that it takes over. It is asked on the server's thread. */
public interface DemoPlan {
    DemoPlan NONE = (room, wasRecorded) -> Optional.empty();

    /** @param wasRecorded whether the last host was recording it */
    Optional<Path> fileFor(Room room, boolean wasRecorded);
}
