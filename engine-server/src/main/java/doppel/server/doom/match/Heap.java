package doppel.server.doom.match;

import doppel.common.DoppelException;

/** The memory that a server's rooms share. Running out of it would hurt them all, so large needs are checked first. */
final class Heap {
    /** The collector needs room to work in. */
    private static final double USABLE = 0.9;

    private Heap() {}

    /** @param what starts the sentence of the refusal */
    static void require(long bytes, String what) {
        if (bytes > freeBytes() && bytes < Runtime.getRuntime().maxMemory()) {
            // What is in use may be garbage.
            System.gc();
        }
        if (bytes > freeBytes()) {
            throw new DoppelException(what + " needs about " + (bytes >> 20) + " MiB of memory, and "
                    + (freeBytes() >> 20) + " MiB are free; give Java more with -Xmx");
        }
    }

    private static long freeBytes() {
        Runtime runtime = Runtime.getRuntime();
        return Math.max(0, (long) (USABLE * runtime.maxMemory()) - runtime.totalMemory() + runtime.freeMemory());
    }
}
