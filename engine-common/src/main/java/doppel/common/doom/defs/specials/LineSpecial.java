package doppel.common.doom.defs.specials;

/**
 * The meaning of one line type.
 *
 * @param repeats whether the line works more than once
 * @param players whether players and voodoo dolls set it off
 * @param monsters whether other things do
 */
public record LineSpecial(
        Trigger trigger, boolean repeats, boolean players, boolean monsters, Lock lock, LineAction action) {

    public boolean allows(boolean player) {
        return player ? players : monsters;
    }
}
