package doppel.client.doom.launch;

import doppel.common.archive.RoomNote;
import doppel.common.option.HostingOptions;
import java.util.List;

/**
 * The saves, or the demos, of one game.
 *
 * @param wads the names of the files that it is played with
 * @param room as its newest save has it
 * @param ownCampaign whether it is a campaign that this player may want to go on with, and not a visit to a server
 * @param files from the newest; never empty
 */
public record GameFiles(List<String> wads, RoomNote room, boolean ownCampaign, List<StoredGame> files) {
    public String lineage() {
        return newest().lineage();
    }

    public StoredGame newest() {
        return files.get(0);
    }

    /** Whether more than one person has a body in it. */
    public boolean isShared() {
        return newest().players().size() - room.options().get(HostingOptions.BOTS) > 1;
    }
}
