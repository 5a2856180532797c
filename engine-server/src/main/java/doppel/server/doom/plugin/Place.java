package doppel.server.doom.plugin;

/** A point of the map, in map units. */
public record Place(double x, double y) {
    public double distanceTo(Place other) {
        return StrictMath.hypot(x - other.x, y - other.y);
    }
}
