package doppel.client.platform.audio;

import doppel.common.DoppelException;
import java.util.Arrays;

/** A short sound in one channel, held whole. Its samples are never changed. */
public record Clip(short[] samples, int rate) {
    /** About three minutes at 44.1 kHz. */
    private static final int MAX_SAMPLES = 1 << 23;

    private static final int MIN_RATE = 1000;
    private static final int MAX_RATE = 192_000;

    public Clip {
        checkRate(rate);
        if (samples.length == 0) {
            throw new DoppelException("it has no samples");
        }
    }

    /** Reads a track to its end, merges its channels and closes it. */
    public static Clip of(Track track) {
        try (track) {
            short[] block = new short[8192];
            short[] mono = {};
            int length = 0;
            for (int count = track.read(block); count > 0; count = track.read(block)) {
                checkLength(length + count / 2);
                if (length + count / 2 > mono.length) {
                    mono = Arrays.copyOf(mono, Math.min(MAX_SAMPLES, 2 * length + block.length));
                }
                for (int index = 0; index < count; index += 2) {
                    mono[length++] = (short) ((block[index] + block[index + 1]) / 2);
                }
            }
            return new Clip(Arrays.copyOf(mono, length), track.rate());
        }
    }

    public static void checkLength(long samples) {
        if (samples > MAX_SAMPLES) {
            throw new DoppelException("it is longer than the limit of " + MAX_SAMPLES + " samples");
        }
    }

    static void checkRate(int rate) {
        if (rate < MIN_RATE || rate > MAX_RATE) {
            throw new DoppelException(
                    "its rate of " + rate + " samples a second is outside " + MIN_RATE + " to " + MAX_RATE);
        }
    }

    public double seconds() {
        return samples.length / (double) rate;
    }
}
