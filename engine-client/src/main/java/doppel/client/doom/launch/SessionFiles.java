package doppel.client.doom.launch;

import doppel.common.archive.Meta;
import doppel.common.archive.SaveFolder;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.ModeTrait;
import java.nio.file.Path;

/**
 * Where a window keeps what it has of the games that it joins.
 *
 * @param everyCopy whether the user has asked for the copies of all saves
 */
public record SessionFiles(SaveFolder saves, boolean everyCopy, Path automaps) {
    /** Copies of such a game's saves are kept unasked. */
    public static boolean isCampaign(Meta save) {
        return Mode.find(save.setting().mode())
                .filter(mode -> mode.has(ModeTrait.CAMPAIGN))
                .isPresent();
    }
}
