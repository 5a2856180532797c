package doppel.common.doom.defs.specials;

/**
 * What a moving plane copies from another sector.
 *
 * @param fromNeighbour whether the model is a neighbour at the target's height, or else the sector in front of the line
 * @param atStart whether it happens as the plane sets off, or else when it arrives
 */
public record SectorChange(Copy copy, boolean fromNeighbour, boolean atStart) {
    public static final SectorChange NONE = new SectorChange(Copy.NOTHING, false, false);

    /** In the order of Boom's generalised bits. */
    public enum Copy {
        NOTHING,
        FLAT_AND_NO_SPECIAL,
        FLAT,
        FLAT_AND_SPECIAL
    }
}
