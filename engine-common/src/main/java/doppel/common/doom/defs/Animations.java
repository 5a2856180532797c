package doppel.common.doom.defs;

import java.util.Arrays;
import java.util.List;

/**
 * Follows frames through time. An animation is stored as its first frame and the tic at which it began, and everyone
 * works out the rest here, so a thing that merely animates writes nothing.
 */
public final class Animations {
    private static final int NO_LOOP = -1;

    private final Numbering numbering;

    // These go by index, and so do the values of next.
    private final int[] tics;
    private final int[] next;

    /** Per frame: the length of the loop that it is part of. */
    private final long[] loopTics;

    /** @param frames by index; each one's next is among them */
    Animations(Numbering numbering, List<FrameDef> frames) {
        this.numbering = numbering;
        tics = frames.stream().mapToInt(FrameDef::tics).toArray();
        next = frames.stream()
                .mapToInt(frame -> numbering.indexOf(frame.next()))
                .toArray();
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

    public Numbering numbering() {
        return numbering;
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
        int index = numbering.indexOf(frame);
        return index < 0 ? -1 : tics[index];
    }

    public int next(int frame) {
        int index = numbering.indexOf(frame);
        return index < 0 ? frame : numbering.numberAt(next[index]);
    }

    /** The frame that shows some tics after the first began; 0 once the animation has ended. A blank one lasts. */
    public int frameAt(int first, int elapsedTics) {
        return (int) (locate(first, elapsedTics) >> Integer.SIZE);
    }

    /** How long the frame that {@link #frameAt} gives has been showing. */
    public int ticsInto(int first, int elapsedTics) {
        return (int) locate(first, elapsedTics);
    }

    private long locate(int first, int elapsedTics) {
        int frame = numbering.indexOf(first);
        long left = Math.max(0, elapsedTics);
        if (frame < 0) {
            return (long) Math.max(0, first) << Integer.SIZE | left;
        }
        while (tics[frame] >= 0 && left >= tics[frame]) {
            left -= tics[frame];
            frame = next[frame];
            if (loopTics[frame] != NO_LOOP && left >= loopTics[frame]) {
                left %= loopTics[frame];
            }
        }
        return (long) numbering.numberAt(frame) << Integer.SIZE | left;
    }
}
