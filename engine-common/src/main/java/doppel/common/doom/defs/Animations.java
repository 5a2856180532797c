package doppel.common.doom.defs;

import java.util.Arrays;
import java.util.List;

/**
 * Follows frames through time. An animation is stored as its first frame and the tic at which it began, and everyone
 * works out the rest here, so a thing that merely animates writes nothing.
 */
public final class Animations {
    private static final int NO_LOOP = -1;

    private final int[] tics;
    private final int[] next;

    /** Per frame: the length of the loop that it is part of. */
    private final long[] loopTics;

    Animations(List<FrameDef> frames) {
        tics = frames.stream().mapToInt(FrameDef::tics).toArray();
        next = frames.stream().mapToInt(FrameDef::next).toArray();
        tics[0] = -1;
        loopTics = new long[tics.length];
        Arrays.fill(loopTics, NO_LOOP);
        int[] reachedFrom = new int[tics.length];
        for (int first = 1; first < tics.length; first++) {
            int frame = first;
            while (tics[frame] >= 0 && reachedFrom[frame] == 0) {
                reachedFrom[frame] = first;
                frame = next[frame];
            }
            if (reachedFrom[frame] == first) {
                measureLoop(frame);
            }
        }
    }

    private void measureLoop(int entry) {
        long length = tics[entry];
        for (int frame = next[entry]; frame != entry; frame = next[frame]) {
            length += tics[frame];
        }
        if (length == 0) {
            // A patch may close a loop of instant frames, which would never let time pass.
            tics[entry] = 1;
            length = 1;
        }
        for (int frame = entry; loopTics[frame] == NO_LOOP; frame = next[frame]) {
            loopTics[frame] = length;
        }
    }

    /** How long a frame lasts; negative for ever. */
    public int tics(int frame) {
        return tics[frame];
    }

    public int next(int frame) {
        return next[frame];
    }

    /** The frame that shows some tics after the first began; 0 once the animation has ended, or for an unknown frame. */
    public int frameAt(int first, int elapsedTics) {
        return (int) (locate(first, elapsedTics) >> Integer.SIZE);
    }

    /** How long the frame that {@link #frameAt} gives has been showing. */
    public int ticsInto(int first, int elapsedTics) {
        return (int) locate(first, elapsedTics);
    }

    private long locate(int first, int elapsedTics) {
        int frame = first >= 0 && first < tics.length ? first : 0;
        long left = Math.max(0, elapsedTics);
        while (tics[frame] >= 0 && left >= tics[frame]) {
            left -= tics[frame];
            frame = next[frame];
            if (loopTics[frame] != NO_LOOP && left >= loopTics[frame]) {
                left %= loopTics[frame];
            }
        }
        return (long) frame << Integer.SIZE | left;
    }
}
