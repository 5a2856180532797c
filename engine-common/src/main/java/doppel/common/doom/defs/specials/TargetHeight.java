package doppel.common.doom.defs.specials;

/** A height that a plane moves to, in terms of its sector and the neighbours. */
public enum TargetHeight {
    /** Where the plane is now. */
    HERE,
    /** Height zero, so that the offset is the goal. */
    ZERO,
    OWN_FLOOR,
    OWN_CEILING,
    /** Of the neighbours and the sector itself. */
    LOWEST_FLOOR,
    HIGHEST_FLOOR,
    /** Of the neighbours, and for a floor of its own sector too. */
    LOWEST_CEILING,
    HIGHEST_CEILING,
    /** The nearest like plane of a neighbour in the direction of travel; {@link #HERE} if there is none. */
    NEXT,
    /** As far as the shortest texture on that plane's side of the sector's lines is tall. */
    SHORTEST_TEXTURE,
    /** The floor in front of the line that set it off. */
    TRIGGER_FLOOR
}
