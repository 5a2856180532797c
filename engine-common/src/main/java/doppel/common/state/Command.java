package doppel.common.state;

/**
 * One player's input for one tic. The values follow {@link Schema#command()} and are never changed once made.
 *
 * @param number counts a player's commands from 1; 0 marks an empty one that the server made up for a silent player
 * @param tic the tic that it is meant for
 * @param lag how far behind {@code tic} the player was seeing others, in {@link #LAG_STEPS_PER_TIC}ths of a tic
 */
public record Command(int number, int tic, int lag, int[] values) {
    public static final int LAG_STEPS_PER_TIC = 8;

    public int value(int control) {
        return values[control];
    }
}
