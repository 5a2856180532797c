package doppel.common.doom.map;

/** A part of the map's binary partition. To walk front to back, enter first the child that holds the eye. */
public sealed interface Node permits Branch, Leaf {
    /** The box around every floor and wall below this node. */
    Bounds bounds();
}
