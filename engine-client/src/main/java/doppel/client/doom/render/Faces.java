package doppel.client.doom.render;

import doppel.common.doom.map.Geometry;
import doppel.common.doom.map.Leaf;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Sector;
import doppel.common.doom.world.Side;
import doppel.common.math.Fixed;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Decides which sector each leaf is drawn as, and where it needs walls. Doom draws nothing at a line with one sector on
 * both sides, so a sector ringed by such lines takes on the look of its surroundings: that is how maps make invisible
 * bridges and deep water.
 */
final class Faces {
    private final Level level;
    private final List<Leaf> leaves;
    private final int[] drawnSectors;

    private record Corner(int x, int y) {}

    Faces(Level level) {
        this.level = level;
        leaves = level.geometry().leaves();
        drawnSectors = new int[leaves.size()];
        Arrays.fill(drawnSectors, Geometry.NONE);
        Deque<Leaf> spreading = new ArrayDeque<>();
        for (Leaf leaf : leaves) {
            if (leaf.walls().stream().anyMatch(wall -> partsSectors(wall.line()))) {
                drawnSectors[leaf.id()] = leaf.sector();
                spreading.add(leaf);
            }
        }
        while (!spreading.isEmpty()) {
            Leaf leaf = spreading.remove();
            for (int edge = 0; edge < leaf.cornerCount(); edge++) {
                int across = leaf.neighbour(edge);
                if (across != Geometry.NONE
                        && drawnSectors[across] == Geometry.NONE
                        && !partsSectors(leaf.line(edge))) {
                    drawnSectors[across] = drawnSectors[leaf.id()];
                    spreading.add(leaves.get(across));
                }
            }
        }
    }

    int drawnSector(Leaf leaf) {
        return drawnSectors[leaf.id()] == Geometry.NONE ? leaf.sector() : drawnSectors[leaf.id()];
    }

    List<Face> of(Leaf leaf) {
        List<Face> faces = new ArrayList<>();
        Map<Corner, Integer> acrossLines = acrossLines(leaf);
        for (Leaf.Wall wall : leaf.walls()) {
            Line line = level.line(wall.line());
            Side side = wall.back() ? line.back() : line.front();
            faces.add(face(line, side, leaf, behind(wall, acrossLines), wall.x1(), wall.y1(), wall.x2(), wall.y2()));
        }
        for (int edge = 0; edge < leaf.cornerCount(); edge++) {
            int next = (edge + 1) % leaf.cornerCount();
            if (leaf.line(edge) == Geometry.NONE && across(leaf, edge) != drawnSector(leaf)) {
                faces.add(face(
                        null, null, leaf, across(leaf, edge), leaf.x(edge), leaf.y(edge), leaf.x(next), leaf.y(next)));
            }
        }
        return faces;
    }

    private Face face(@Nullable Line line, @Nullable Side side, Leaf leaf, int back, int x1, int y1, int x2, int y2) {
        return new Face(
                line,
                side,
                drawnSector(leaf),
                back,
                Fixed.toFloat(x1),
                Fixed.toFloat(y1),
                Fixed.toFloat(x2),
                Fixed.toFloat(y2));
    }

    /** Prefers the floor that is really drawn there to what the line claims, so that the wall meets it. */
    private int behind(Leaf.Wall wall, Map<Corner, Integer> acrossLines) {
        Line line = level.line(wall.line());
        Sector claimed = wall.back() ? line.frontSector() : line.backSector();
        if (claimed == null || !line.has(Line.TWO_SIDED)) {
            return Geometry.NONE;
        }
        return acrossLines.getOrDefault(new Corner(wall.x1(), wall.y1()), claimed.slot());
    }

    /** The sector drawn beyond each line on a leaf's rim, by the corner at which its edge starts. */
    private Map<Corner, Integer> acrossLines(Leaf leaf) {
        Map<Corner, Integer> sectors = new HashMap<>();
        for (int edge = 0; edge < leaf.cornerCount(); edge++) {
            if (leaf.line(edge) != Geometry.NONE && across(leaf, edge) != Geometry.NONE) {
                sectors.put(new Corner(leaf.x(edge), leaf.y(edge)), across(leaf, edge));
            }
        }
        return sectors;
    }

    private int across(Leaf leaf, int edge) {
        int neighbour = leaf.neighbour(edge);
        return neighbour == Geometry.NONE ? Geometry.NONE : drawnSector(leaves.get(neighbour));
    }

    private boolean partsSectors(int line) {
        Geometry geometry = level.geometry();
        return line != Geometry.NONE && geometry.frontSector(line) != geometry.backSector(line);
    }
}
