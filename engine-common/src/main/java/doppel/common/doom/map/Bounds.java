package doppel.common.doom.map;

/** An upright box in fixed point, its edges included. */
public record Bounds(int minX, int minY, int maxX, int maxY) {
    Bounds union(Bounds other) {
        return new Bounds(
                Math.min(minX, other.minX),
                Math.min(minY, other.minY),
                Math.max(maxX, other.maxX),
                Math.max(maxY, other.maxY));
    }

    static final class Builder {
        private int minX = Integer.MAX_VALUE;
        private int minY = Integer.MAX_VALUE;
        private int maxX = Integer.MIN_VALUE;
        private int maxY = Integer.MIN_VALUE;

        void add(int x, int y) {
            minX = Math.min(minX, x);
            minY = Math.min(minY, y);
            maxX = Math.max(maxX, x);
            maxY = Math.max(maxY, y);
        }

        Bounds build() {
            return minX > maxX ? new Bounds(0, 0, 0, 0) : new Bounds(minX, minY, maxX, maxY);
        }
    }
}
