package doppel.bench;

import doppel.common.doom.map.MapData;
import doppel.common.doom.map.MapData.LineData;
import doppel.common.doom.map.MapData.SectorData;
import doppel.common.doom.map.MapData.SideData;
import doppel.common.doom.map.MapData.ThingData;
import doppel.common.doom.map.MapData.VertexData;
import doppel.common.math.Fixed;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A map of any size: one hall, full of crooked platforms. Their lines point every way, which is hard to partition. */
final class Octagons {
    private static final int CORNERS = 8;
    private static final int SPACING = 160;
    private static final int TWO_SIDED = 4;

    private final List<VertexData> vertices = new ArrayList<>();
    private final List<LineData> lines = new ArrayList<>();
    private final List<SideData> sides = new ArrayList<>();
    private final List<SectorData> sectors = new ArrayList<>();
    private final Random random = new Random(0);

    private Octagons() {}

    static MapData withLines(int count) {
        return new Octagons().build(count / CORNERS);
    }

    private MapData build(int platforms) {
        int perRow = (int) Math.ceil(Math.sqrt(platforms));
        int edge = (perRow + 1) * SPACING / 2;
        addSector(0, List.of(at(-edge, -edge), at(-edge, edge), at(edge, edge), at(edge, -edge)));
        for (int i = 0; i < platforms; i++) {
            addSector(16, octagon((i % perRow + 1) * SPACING - edge, (i / perRow + 1) * SPACING - edge));
        }
        VertexData start = at(SPACING / 4.0 - edge, SPACING / 4.0 - edge);
        return new MapData(
                "OCTAGONS", vertices, lines, sides, sectors, List.of(new ThingData(start.x(), start.y(), 0, 1, 7)));
    }

    private List<VertexData> octagon(int x, int y) {
        double turn = random.nextDouble();
        List<VertexData> corners = new ArrayList<>();
        for (int corner = 0; corner < CORNERS; corner++) {
            double angle = turn - 2 * Math.PI * corner / CORNERS;
            int radius = SPACING / 5 + random.nextInt(SPACING / 5);
            corners.add(at(x + radius * Math.cos(angle), y + radius * Math.sin(angle)));
        }
        return corners;
    }

    private static VertexData at(double x, double y) {
        return new VertexData(Fixed.of((int) Math.round(x)), Fixed.of((int) Math.round(y)));
    }

    /** The first sector is the hall, and the others stand in it. */
    private void addSector(int floor, List<VertexData> corners) {
        int sector = sectors.size();
        int first = vertices.size();
        sectors.add(new SectorData(Fixed.of(floor), Fixed.of(256), "FLAT1", "FLAT1", 160, 0, 0));
        vertices.addAll(corners);
        for (int i = 0; i < corners.size(); i++) {
            int front = addSide(sector);
            int back = sector == 0 ? MapData.NO_SIDE : addSide(0);
            int next = first + (i + 1) % corners.size();
            lines.add(new LineData(first + i, next, sector == 0 ? 0 : TWO_SIDED, 0, 0, front, back));
        }
    }

    private int addSide(int sector) {
        sides.add(new SideData(0, 0, "", "", "", sector));
        return sides.size() - 1;
    }
}
