package doppel.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.archive.AtomicFile;
import doppel.common.doom.map.MapData;
import doppel.common.doom.map.MapData.LineData;
import doppel.common.doom.map.MapData.SectorData;
import doppel.common.doom.map.MapData.SideData;
import doppel.common.doom.map.MapData.ThingData;
import doppel.common.doom.map.MapData.VertexData;
import doppel.common.math.Fixed;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** A map of any size: one hall, full of crooked platforms. Their lines point every way, which is hard to partition. */
public final class Octagons {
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

    /** Writes a WAD that has such a map, in UDMF. */
    public static Path write(Path file, String name, int lines) {
        MapData map = withLines(lines);
        StringBuilder text = new StringBuilder("namespace=\"doom\";\n");
        map.things()
                .forEach(start ->
                        text.append("thing{" + place(start.x(), start.y()) + "type=1;single=true;coop=true;}\n"));
        map.vertices().forEach(vertex -> text.append("vertex{" + place(vertex.x(), vertex.y()) + "}\n"));
        map.lines()
                .forEach(line ->
                        text.append("linedef{v1=" + line.from() + ";v2=" + line.to() + ";sidefront=" + line.front()
                                + (line.back() == MapData.NO_SIDE
                                        ? ";}\n"
                                        : ";sideback=" + line.back() + ";twosided=true;}\n")));
        map.sides().forEach(side -> text.append("sidedef{sector=" + side.sector() + ";}\n"));
        map.sectors()
                .forEach(sector -> text.append("sector{heightfloor=" + (sector.floor() >> Fixed.BITS)
                        + ";heightceiling=256;texturefloor=\"FLAT1\";textureceiling=\"FLAT1\";}\n"));
        Map<String, ByteBuffer> lumps = new LinkedHashMap<>();
        lumps.put(name, ByteBuffer.allocate(0));
        lumps.put("TEXTMAP", ByteBuffer.wrap(text.toString().getBytes(UTF_8)));
        lumps.put("ENDMAP", ByteBuffer.allocate(0));
        AtomicFile.write(file, HallWad.wad(lumps));
        return file;
    }

    private static String place(int x, int y) {
        return "x=" + (x >> Fixed.BITS) + ";y=" + (y >> Fixed.BITS) + ";";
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
