package doppel.common.doom.world;

import doppel.common.DoppelException;
import doppel.common.doom.defs.specials.HexenCall;
import doppel.common.doom.defs.specials.HexenSectorTypes;
import doppel.common.doom.map.Geometry;
import doppel.common.doom.map.MapData;
import doppel.common.doom.map.Outline;
import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Rows;
import doppel.common.state.Table;
import doppel.common.state.World;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The map of a world: typed views of its tables, and what is derived from the parts that never change. */
public final class Level {
    /** The tables that a schema needs for a level. */
    public static final List<Layout> TABLES = List.of(
            Vertex.LAYOUT,
            Sector.LAYOUT,
            Side.LAYOUT,
            Line.LAYOUT,
            BlockOrigin.LAYOUT,
            Marker.LAYOUT,
            Mover.LAYOUT,
            Switch.LAYOUT,
            Scroller.LAYOUT);

    private final World world;
    private final Rows<Sector> sectors;
    private final Rows<Line> lines;
    private final Rows<Marker> markers;
    private final Geometry geometry;
    private final Line[] lineViews;
    private final Sector[] sectorViews;
    private final Map<Integer, List<Sector>> sectorsByTag;
    private final Map<Integer, List<Line>> linesByTag;
    private final boolean hexen;

    /** Reads a world that holds a map already. */
    public Level(World world) {
        this.world = world;
        Rows<Vertex> vertices = new Rows<>(world, Vertex.LAYOUT, Vertex::new);
        sectors = new Rows<>(world, Sector.LAYOUT, Sector::new);
        Rows<Side> sides = new Rows<>(world, Side.LAYOUT, Side::new);
        lines = new Rows<>(world, Line.LAYOUT, (table, slot) -> new Line(table, slot, vertices, sides, sectors));
        markers = new Rows<>(world, Marker.LAYOUT, Marker::new);
        lineViews = IntStream.range(0, lines.slots()).mapToObj(lines::get).toArray(Line[]::new);
        sectorViews = IntStream.range(0, sectors.slots()).mapToObj(sectors::get).toArray(Sector[]::new);
        sectorsByTag = sectors.stream().filter(sector -> sector.tag() != 0).collect(Collectors.groupingBy(Sector::tag));
        linesByTag = lines.stream().filter(line -> line.id() != 0).collect(Collectors.groupingBy(Line::id));
        hexen = lines.stream().anyMatch(line -> line.hasHexen(HexenCall.PRESENT))
                || sectors.stream().anyMatch(sector -> HexenSectorTypes.own(sector.special()) != 0);
        geometry = Geometry.of(outline());
    }

    /** Fills a world's empty map tables. Each element's slot is its number in the map. */
    public static void write(MapData map, World world) {
        Rows<Vertex> vertices = new Rows<>(world, Vertex.LAYOUT, Vertex::new);
        map.vertices().forEach(data -> vertices.create().write(data));
        Rows<Sector> sectors = new Rows<>(world, Sector.LAYOUT, Sector::new);
        map.sectors().forEach(data -> sectors.create().write(data));
        Rows<Side> sides = new Rows<>(world, Side.LAYOUT, Side::new);
        map.sides().forEach(data -> sides.create().write(data));
        Table lines = world.table(Line.LAYOUT);
        map.lines().forEach(data -> Line.append(lines, data));
        map.blockOrigin().ifPresent(corner -> BlockOrigin.write(corner, world));
        Rows<Marker> markers = new Rows<>(world, Marker.LAYOUT, Marker::new);
        map.things().stream()
                .filter(data -> Marker.covers(data.type()))
                .forEach(data -> markers.create().write(data));
    }

    /** Checks that a field holds an index in every row. */
    static void requireBelow(Rows<?> rows, Field field, int bound) {
        Table table = rows.table();
        for (int slot = 0; slot < table.slots(); slot++) {
            int index = table.get(slot, field);
            if (index < 0 || index >= bound) {
                throw new DoppelException("the map is damaged: row %d of %s has %s %d, which is not there"
                        .formatted(slot, table.layout().name(), field.name(), index));
            }
        }
    }

    private Outline outline() {
        Outline outline = new Outline(lineViews.length, sectorViews.length);
        for (Line line : lineViews) {
            Sector back = line.backSector();
            int backSlot = back == null ? Geometry.NONE : back.slot();
            outline.add(
                    line.x1(),
                    line.y1(),
                    line.x2(),
                    line.y2(),
                    line.frontSector().slot(),
                    backSlot);
        }
        return outline;
    }

    public World world() {
        return world;
    }

    public Rows<Sector> sectors() {
        return sectors;
    }

    public Rows<Line> lines() {
        return lines;
    }

    public Rows<Marker> markers() {
        return markers;
    }

    /** Whether it has lines or sectors of Hexen's kind, which release 1.0 neither predicts nor draws. */
    public boolean hasHexenSpecials() {
        return hexen;
    }

    /** The teleport destinations with a thing id, in the sectors with a tag unless that is zero. */
    public List<Marker> destinations(int id, int tag) {
        return markers.stream()
                .filter(marker -> marker.type() == Marker.DESTINATION && marker.id() == id)
                .filter(marker -> tag == 0 || sectorAt(marker.x(), marker.y()).tag() == tag)
                .toList();
    }

    public Geometry geometry() {
        return geometry;
    }

    public Sector sectorAt(int x, int y) {
        return sectorViews[geometry.sectorAt(x, y)];
    }

    public Line line(int slot) {
        return lineViews[slot];
    }

    public Sector sector(int slot) {
        return sectorViews[slot];
    }

    /** In slot order. Tag zero matches nothing. */
    public List<Sector> sectorsTagged(int tag) {
        return sectorsByTag.getOrDefault(tag, List.of());
    }

    public List<Line> linesTagged(int tag) {
        return linesByTag.getOrDefault(tag, List.of());
    }

    /** The lines that have the sector on either side, in slot order. */
    public List<Line> border(Sector sector) {
        return Arrays.stream(geometry.linesOf(sector.slot()))
                .mapToObj(this::line)
                .toList();
    }

    /** The other sectors across those lines, in the same order. */
    public Stream<Sector> neighbours(Sector sector) {
        return Arrays.stream(geometry.neighboursOf(sector.slot())).mapToObj(this::sector);
    }
}
