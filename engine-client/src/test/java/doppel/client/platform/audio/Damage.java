package doppel.client.platform.audio;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import doppel.common.DoppelException;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Random;
import java.util.function.Consumer;

/** Feeds a decoder damaged copies of a file. */
public final class Damage {
    private static final long MODEST_BYTES = 48 << 20;
    private static final int HEADER_BYTES = 64;
    private static final byte[] EXTREMES = {0, 0x7F, (byte) 0x80, (byte) 0xFF};

    private Damage() {}

    /** The decoder must take each copy or refuse it with a message, in modest memory, and must refuse some. */
    public static void assertIsSurvived(byte[] file, int copies, Consumer<byte[]> decoder) {
        decoder.accept(file.clone());
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Random random = new Random(file.length);
        int refused = 0;
        for (int copy = 0; copy < copies; copy++) {
            byte[] damaged = damage(file, random);
            long before = threads.getCurrentThreadAllocatedBytes();
            try {
                decoder.accept(damaged);
            } catch (DoppelException e) {
                refused++;
            }
            assertThat(threads.getCurrentThreadAllocatedBytes() - before)
                    .as("bytes for copy %d", copy)
                    .isLessThan(MODEST_BYTES);
        }
        assertThat(refused).isPositive();
    }

    private static byte[] damage(byte[] file, Random random) {
        if (random.nextInt(6) == 0) {
            return Arrays.copyOf(file, random.nextInt(file.length));
        }
        byte[] damaged = file.clone();
        int span = random.nextBoolean() ? file.length : Math.min(HEADER_BYTES, file.length);
        for (int count = 1 + random.nextInt(3); count > 0; count--) {
            damaged[random.nextInt(span)] =
                    random.nextBoolean() ? EXTREMES[random.nextInt(EXTREMES.length)] : (byte) random.nextInt();
        }
        return damaged;
    }
}
