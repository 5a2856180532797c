package doppel.common.doom.map;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds a point's sector through the nodes that a map's own node builder left in the WAD. */
final class StoredNodes {
    private static final int SUBSECTOR = 0x8000;

    private final Map<String, ByteBuffer> lumps = new HashMap<>();

    StoredNodes(StoredMap map) {
        for (String name : List.of("NODES", "SSECTORS", "SEGS", "LINEDEFS", "SIDEDEFS")) {
            lumps.put(name, map.lump(name).orElseThrow().data());
        }
    }

    /** The point is in map units. */
    int sectorAt(double x, double y) {
        ByteBuffer nodes = lumps.get("NODES");
        int node = nodes.limit() / 28 - 1;
        while ((node & SUBSECTOR) == 0) {
            int at = node * 28;
            int dx = nodes.getShort(at + 4);
            int dy = nodes.getShort(at + 6);
            double side = (x - nodes.getShort(at)) * dy - (y - nodes.getShort(at + 2)) * dx;
            // Doom puts a point that is on an upright line to its west, and one on a level line to its south.
            boolean front = side == 0 ? (dx == 0 && dy < 0) || (dy == 0 && dx > 0) : side > 0;
            node = read("NODES", at + (front ? 24 : 26));
        }
        int seg = read("SSECTORS", (node - SUBSECTOR) * 4 + 2);
        int side = read("LINEDEFS", read("SEGS", seg * 12 + 6) * 14 + 10 + 2 * read("SEGS", seg * 12 + 8));
        return read("SIDEDEFS", side * 30 + 28);
    }

    private int read(String lump, int at) {
        return Short.toUnsignedInt(lumps.get(lump).getShort(at));
    }
}
