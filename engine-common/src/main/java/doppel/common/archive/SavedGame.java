package doppel.common.archive;

import doppel.common.game.Setting;
import doppel.common.state.World;

/**
 * Every field of one tic.
 *
 * @param frame the room's frame number, from which a resumed game counts on
 */
public record SavedGame(World world, int frame, Setting setting, GameIdentity identity, RoomNote room) {
    /** Of no room, and with every frame counted as played, which is all that version 1.0 can tell. */
    public SavedGame(World world, int frame, Setting setting, String lineage) {
        this(world, frame, setting, new GameIdentity(lineage, frame), RoomNote.NONE);
    }

    public SavedGame with(GameIdentity other) {
        return new SavedGame(world, frame, setting, other, room);
    }

    public SavedGame with(RoomNote other) {
        return new SavedGame(world, frame, setting, identity, other);
    }
}
