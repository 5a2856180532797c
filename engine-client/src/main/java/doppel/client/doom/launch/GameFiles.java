package doppel.client.doom.launch;

import doppel.common.archive.RoomNote;
import doppel.common.option.HostingOptions;
import java.util.List;

/**
 * The saves, or the demos, of one game.
 *
 * @param lineage the game's id; empty for a file that does not know it
 * @param wads the names of the files that it is played with
 * @param room as its newest save has it
 * @param ownCampaign whether it is a campaign that this player may want to go on with, and not a visit to a server
 * @param files from the newest; never empty
 */
public record GameFiles(String lineage, List<String> wads, RoomNote room, boolean ownCampaign, List<StoredGame> files) {
    public StoredGame newest() {
        return files.get(0);
    }

    /** Whether more than one person has a body in it. */
    public boolean isShared() {
        return newest().players().size() - room.options().get(HostingOptions.BOTS) > 1;
    }
}
