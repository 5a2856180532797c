package doppel.common.doom.map;

import doppel.common.doom.defs.specials.HexenCall;
import java.util.ArrayList;
import java.util.List;

/** What a Hexen-format or ZDoom map has beside Doom's fields, as stored, for each of its lines, sectors and things. */
final class HexenParts {
    /** @param flags Boom's and MBF21's, in addition to those that the line has */
    record LinePart(int special, int id, int flags, HexenCall call) {}

    record SectorPart(int special, int tag) {}

    /** @param firstArg of a start: the exit of another map that leads to it */
    record ThingPart(int id, int height, int flags, int special, int firstArg, boolean dormant) {}

    final List<LinePart> lines = new ArrayList<>();
    final List<SectorPart> sectors = new ArrayList<>();
    final List<ThingPart> things = new ArrayList<>();

    /** Whether a vertex or a plane has a height of its own. */
    boolean sloped;
}
