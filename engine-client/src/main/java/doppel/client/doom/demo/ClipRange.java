package doppel.client.doom.demo;

/** The part of a demo that the viewer has marked, in frames. An end that is not marked is the demo's own. */
final class ClipRange {
    private final int first;
    private final int last;
    private int from;
    private int to;

    ClipRange(int first, int last) {
        this.first = first;
        this.last = last;
        from = first;
        to = last;
    }

    /** An end that would come before it is forgotten. */
    void startAt(int frame) {
        from = Math.min(frame, Math.max(first, last - 1));
        to = to > from ? to : last;
    }

    void endAt(int frame) {
        to = Math.max(frame, Math.min(last, first + 1));
        from = from < to ? from : first;
    }

    int from() {
        return from;
    }

    int to() {
        return to;
    }

    boolean isMarked() {
        return from != first || to != last;
    }
}
