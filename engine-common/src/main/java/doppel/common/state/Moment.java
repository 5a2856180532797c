package doppel.common.state;

import doppel.common.Internal;

/**
 * A place in a stream.
 *
 * @param frame always rises, also while paused
 * @param tic the world's, which stops on pause and can go back on a load
 * @param acknowledged the last of the receiver's commands that the server has dealt with
 */
public record Moment(int frame, int tic, int acknowledged, boolean paused) {
    @Internal
    public Moment {}

    @Internal
    public static final Moment START = new Moment(0, 0, 0, false);
}
