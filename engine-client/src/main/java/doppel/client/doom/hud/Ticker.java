package doppel.client.doom.hud;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The latest few lines of some kind, each of which fades after a while. */
final class Ticker {
    private static final double FADE_NANOS = 0.4e9;

    /** @param speaker shown before the text, in the line's colour; may be empty */
    record Line(String speaker, String text, int colour, long nanos) {}

    private final List<Line> lines = new ArrayList<>();
    private final int capacity;
    private final long lifeNanos;

    Ticker(int capacity, Duration life) {
        this.capacity = capacity;
        lifeNanos = life.toNanos();
    }

    void add(Line line) {
        if (lines.size() == capacity) {
            lines.remove(0);
        }
        lines.add(line);
    }

    void clear() {
        lines.clear();
    }

    int size() {
        return lines.size();
    }

    /** The oldest is 0. */
    Line get(int index) {
        return lines.get(index);
    }

    /** From 1 down to 0, where it stays. */
    double opacity(Line line, long nanos) {
        return Math.max(0, Math.min(1, (line.nanos() + lifeNanos - nanos) / FADE_NANOS));
    }
}
