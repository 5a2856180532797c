package doppel.common.doom.world;

/** Which of a sector's two horizontal surfaces is meant. */
public enum Plane {
    FLOOR,
    CEILING;

    public Plane opposite() {
        return this == FLOOR ? CEILING : FLOOR;
    }
}
