package doppel.server.replication;

import java.util.Arrays;

/** Orders numbered items by score, highest first, in linear time. Scores within about a tenth of each other may tie. */
final class Ranking {
    /** A positive float's bits rise with it; these are its exponent and three more. */
    private static final int SHIFT = 20;

    private static final int GRADES = 256;
    private static final int TOP_GRADE = Float.floatToRawIntBits(0x1p16f) >> SHIFT;

    private final int[] starts = new int[GRADES + 1];
    private int[] grades = new int[64];
    private int[] order = new int[64];
    private int size;
    private int best;
    private int worst;

    void clear() {
        size = 0;
        best = GRADES;
        worst = 0;
    }

    /** Adds the item whose number is the count of those before it. */
    void add(float score) {
        if (size == grades.length) {
            grades = Arrays.copyOf(grades, size * 2);
            order = Arrays.copyOf(order, size * 2);
        }
        int grade = Math.max(0, Math.min(GRADES - 1, TOP_GRADE - (Float.floatToRawIntBits(score) >> SHIFT)));
        best = Math.min(best, grade);
        worst = Math.max(worst, grade);
        grades[size++] = grade;
    }

    int size() {
        return size;
    }

    void sort() {
        if (size == 0) {
            return;
        }
        Arrays.fill(starts, best, worst + 2, 0);
        for (int item = 0; item < size; item++) {
            starts[grades[item] + 1]++;
        }
        for (int grade = best; grade < worst; grade++) {
            starts[grade + 1] += starts[grade];
        }
        for (int item = 0; item < size; item++) {
            order[starts[grades[item]]++] = item;
        }
    }

    /** The item at a place, once sorted; the best is at 0. */
    int at(int place) {
        return order[place];
    }
}
