package doppel.common.state;

import doppel.common.Internal;

/**
 * A length that moves by itself: it is {@code from} until tic {@code start}, then gains {@code speed} a tic until it
 * reaches {@code to}. While it moves nothing is written, so nothing is sent.
 */
public record Trajectory(Field from, Field speed, Field start, Field to) {
    @Internal
    public static int evaluate(int from, int speed, int start, int to, int tic) {
        if (speed == 0 || tic <= start) {
            return from;
        }
        long reached = from + speed * ((long) tic - start);
        return (int) (speed > 0 ? Math.min(reached, to) : Math.max(reached, to));
    }
}
