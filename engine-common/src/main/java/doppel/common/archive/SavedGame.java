package doppel.common.archive;

import doppel.common.game.Setting;
import doppel.common.state.World;

/**
 * Every field of one tic.
 *
 * @param frame the room's frame number, from which a resumed game counts on
 * @param lineage see {@link Meta}
 */
public record SavedGame(World world, int frame, Setting setting, String lineage) {}
