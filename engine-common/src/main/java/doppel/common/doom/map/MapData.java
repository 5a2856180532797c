package doppel.common.doom.map;

import doppel.common.doom.defs.specials.HexenCall;
import java.util.List;
import java.util.Optional;

/**
 * A map as read from a file, repaired so that every index is valid. Positions and heights are in fixed point, names are
 * in upper case, and a missing texture is the empty string.
 *
 * @param blockOrigin the corner of its BLOCKMAP, which is all that is read of that lump
 * @param origin for a map with Hexen's specials, the same map without them, which is what release 1.0 reads
 */
public record MapData(
        String name,
        List<VertexData> vertices,
        List<LineData> lines,
        List<SideData> sides,
        List<SectorData> sectors,
        List<ThingData> things,
        Optional<VertexData> blockOrigin,
        Optional<MapData> origin) {

    /** A map in Doom's own terms. */
    public MapData(
            String name,
            List<VertexData> vertices,
            List<LineData> lines,
            List<SideData> sides,
            List<SectorData> sectors,
            List<ThingData> things,
            Optional<VertexData> blockOrigin) {
        this(name, vertices, lines, sides, sectors, things, blockOrigin, Optional.empty());
    }

    /** A map that has no BLOCKMAP. */
    public MapData(
            String name,
            List<VertexData> vertices,
            List<LineData> lines,
            List<SideData> sides,
            List<SectorData> sectors,
            List<ThingData> things) {
        this(name, vertices, lines, sides, sectors, things, Optional.empty());
    }

    /** The back of a one-sided line. */
    public static final int NO_SIDE = -1;

    public record VertexData(int x, int y) {}

    /** The front side is on the right of the way from one vertex to the other. Flags are Doom's and Boom's. In Doom's format a line is known by its tag, and in Hexen's by an id. */
    public record LineData(
            int from, int to, int flags, int special, int tag, int front, int back, int id, HexenCall hexen) {
        public LineData(int from, int to, int flags, int special, int tag, int front, int back) {
            this(from, to, flags, special, tag, front, back, 0, HexenCall.NONE);
        }
    }

    /** Each belongs to one line, even where the file shares it among several. */
    public record SideData(int offsetX, int offsetY, String upper, String lower, String middle, int sector) {}

    public record SectorData(
            int floor, int ceiling, String floorFlat, String ceilingFlat, int light, int special, int tag) {}

    /** The type is the editor's number, the angle is binary, and flags are Doom's and Boom's. Only Hexen's format has an id, and a height above the floor. */
    public record ThingData(int x, int y, int angle, int type, int flags, int id, int height) {
        // The editor numbers that Odamex and Zandronum share.
        public static final int BLUE_START = 5080;
        public static final int RED_START = 5081;
        public static final int BLUE_FLAG = 5130;
        public static final int RED_FLAG = 5131;

        private static final int LAST_COOP_START = 4;
        private static final int DEATHMATCH_START = 11;
        private static final int FIFTH_START = 4001;
        private static final int EIGHTH_START = 4004;

        public ThingData(int x, int y, int angle, int type, int flags) {
            this(x, y, angle, type, flags, 0, 0);
        }

        /** Whether it is the start of one of Doom's four players, whose number is its type. */
        public boolean isCoopStart() {
            return type >= 1 && type <= LAST_COOP_START;
        }

        /** From 5 to 8 for the starts that later engines added, and otherwise 0. A patch may give their types to things. */
        public int laterPlayer() {
            return type >= FIFTH_START && type <= EIGHTH_START ? type - FIFTH_START + LAST_COOP_START + 1 : 0;
        }

        public boolean isTeamStart() {
            return type == BLUE_START || type == RED_START;
        }

        public boolean isFlag() {
            return type == BLUE_FLAG || type == RED_FLAG;
        }

        public boolean isDeathmatchStart() {
            return type == DEATHMATCH_START;
        }
    }
}
