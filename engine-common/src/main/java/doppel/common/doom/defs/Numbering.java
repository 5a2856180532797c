package doppel.common.doom.defs;

import java.util.Arrays;
import java.util.Collection;
import java.util.stream.IntStream;

/**
 * Gives the numbers that are in use, however far apart, the indexes of an array. Those that count on from zero without
 * a gap are their own index, so Doom's own cost no search.
 */
public final class Numbering {
    private final int[] numbers;
    private final int unbroken;

    /** @param ascending none is negative */
    Numbering(Collection<Integer> ascending) {
        numbers = ascending.stream().mapToInt(Integer::intValue).toArray();
        unbroken = (int) IntStream.range(0, numbers.length)
                .filter(index -> numbers[index] == index)
                .count();
    }

    public int size() {
        return numbers.length;
    }

    /** Negative for a number that is not in use. */
    public int indexOf(int number) {
        return number < unbroken ? number : Arrays.binarySearch(numbers, number);
    }

    public int numberAt(int index) {
        return numbers[index];
    }
}
