package doppel.cli.fuzz;

import java.util.Arrays;
import java.util.Random;

/** Damages bytes as disks, downloads and careless tools do. */
final class Mutator {
    private static final int[] EXTREMES = {0, 1, -1, 0x7f, 0x80, 0x7fff, 0x8000, Integer.MAX_VALUE, Integer.MIN_VALUE};

    private final Random random;

    Mutator(long seed) {
        random = new Random(seed);
    }

    byte[] damage(byte[] original) {
        byte[] bytes = original.clone();
        for (int left = 1 + random.nextInt(3); left > 0 && bytes.length > 0; left--) {
            int at = random.nextInt(bytes.length);
            int from = random.nextInt(bytes.length);
            switch (random.nextInt(8)) {
                case 0 -> bytes = Arrays.copyOf(bytes, at);
                case 1, 2 -> bytes[at] = (byte) random.nextInt();
                case 3, 4 -> bytes[at] = (byte) (bytes[at] ^ (1 << random.nextInt(8)));
                case 5 -> System.arraycopy(bytes, from, bytes, at, Math.min(8, bytes.length - Math.max(at, from)));
                default -> {
                    int value = EXTREMES[random.nextInt(EXTREMES.length)];
                    for (int i = 0; i < Math.min(1 << (from % 3), bytes.length - at); i++) {
                        bytes[at + i] = (byte) (value >> (Byte.SIZE * i));
                    }
                }
            }
        }
        return bytes;
    }
}
