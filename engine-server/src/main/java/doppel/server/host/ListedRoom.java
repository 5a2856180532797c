package doppel.server.host;

import doppel.common.game.Setting;
import doppel.common.identity.PasswordVerifier;
import doppel.common.wire.RoomInfo;
import doppel.server.room.RoomStatus;
import java.util.Optional;

/** A room as listings, pages and downloads know it: one that runs here, or one that is relayed. */
public interface ListedRoom {
    RoomInfo info(long nanos);

    /** A recent status. */
    RoomStatus status(long nanos);

    Setting setting();

    Optional<PasswordVerifier> password();

    /** What it shows a lobby, to be given the same code each time. */
    String codeKey();

    /** Takes the code that a lobby has given it. */
    void setCode(String code);

    /** The class beside which the game's {@code web} folder is. */
    Class<?> gameClass();
}
