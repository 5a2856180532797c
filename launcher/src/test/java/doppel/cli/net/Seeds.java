package doppel.cli.net;

import java.util.stream.IntStream;

/** The seeds of a random test: its first few, or those of {@code -Ddoppel.seeds=FROM..TO}. */
final class Seeds {
    private Seeds() {}

    static IntStream usually(int count) {
        String[] range = System.getProperty("doppel.seeds", "1.." + count).split("\\.\\.", 2);
        return IntStream.rangeClosed(Integer.parseInt(range[0]), Integer.parseInt(range[1]));
    }
}
