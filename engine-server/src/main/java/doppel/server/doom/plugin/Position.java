package doppel.server.doom.plugin;

/** A point of the map, in map units. */
public record Position(double x, double y) {
    public double distanceTo(Position other) {
        return StrictMath.hypot(x - other.x, y - other.y);
    }
}
