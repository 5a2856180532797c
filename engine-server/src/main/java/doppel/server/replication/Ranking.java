package doppel.server.replication;

import java.util.Arrays;

/** Orders numbered items by score, highest first, in linear time. Scores within about a tenth of each other may tie. */
final class Ranking {
    /** A positive float's bits rise with it; these are its exponent and three more. */
    private static final int SHIFT = 20;

    private static final int GRADES = 256;
    private static final int TOP_GRADE = Float.floatToRawIntBits(0x1p16f) >> SHIFT;

    private final int[] starts = new int[GRADES + 1];
    private int[] items = new int[64];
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

    void add(int item, float score) {
        if (size == grades.length) {
            items = Arrays.copyOf(items, size * 2);
            grades = Arrays.copyOf(grades, size * 2);
            order = Arrays.copyOf(order, size * 2);
        }
        int grade = grade(score);
        items[size] = item;
        best = Math.min(best, grade);
        worst = Math.max(worst, grade);
        grades[size++] = grade;
    }

    private static int grade(float score) {
        return Math.max(0, Math.min(GRADES - 1, TOP_GRADE - (Float.floatToRawIntBits(score) >> SHIFT)));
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
        return items[order[place]];
    }

    boolean isBelow(int place, float score) {
        return grades[order[place]] > grade(score);
    }
}
