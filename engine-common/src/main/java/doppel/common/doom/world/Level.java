package doppel.common.doom.world;

import doppel.common.doom.map.MapData;
import doppel.common.state.Layout;
import doppel.common.state.Rows;
import doppel.common.state.Table;
import doppel.common.state.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The map of a world: typed views of its tables, and what is derived from the parts that never change. */
public final class Level {
    /** The tables that a schema needs for a level. */
    public static final List<Layout> TABLES =
            List.of(Vertex.LAYOUT, Sector.LAYOUT, Side.LAYOUT, Line.LAYOUT, Marker.LAYOUT, Pusher.LAYOUT);

    private final World world;
    private final Rows<Vertex> vertices;
    private final Rows<Sector> sectors;
    private final Rows<Side> sides;
    private final Rows<Line> lines;
    private final Rows<Marker> markers;
    private final Rows<Pusher> pushers;
    private final Line[] lineViews;
    private final Sector[] sectorViews;
    private final Map<Integer, List<Sector>> sectorsByTag;
    private final Map<Integer, List<Line>> linesByTag;
    private final List<List<Line>> borders;

    /** Reads a world that holds a map already. */
    public Level(World world) {
        this.world = world;
        vertices = new Rows<>(world, Vertex.LAYOUT, Vertex::new);
        sectors = new Rows<>(world, Sector.LAYOUT, Sector::new);
        sides = new Rows<>(world, Side.LAYOUT, Side::new);
        lines = new Rows<>(world, Line.LAYOUT, (table, slot) -> new Line(table, slot, vertices, sides, sectors));
        markers = new Rows<>(world, Marker.LAYOUT, Marker::new);
        pushers = new Rows<>(world, Pusher.LAYOUT, Pusher::new);
        lineViews = IntStream.range(0, lines.slots()).mapToObj(lines::get).toArray(Line[]::new);
        sectorViews = IntStream.range(0, sectors.slots()).mapToObj(sectors::get).toArray(Sector[]::new);
        sectorsByTag = sectors.stream().filter(sector -> sector.tag() != 0).collect(Collectors.groupingBy(Sector::tag));
        linesByTag = lines.stream().filter(line -> line.tag() != 0).collect(Collectors.groupingBy(Line::tag));
        borders = borders(lineViews, sectorViews.length);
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
        Rows<Marker> markers = new Rows<>(world, Marker.LAYOUT, Marker::new);
        map.things().stream()
                .filter(data -> Marker.covers(data.type()))
                .forEach(data -> markers.create().write(data));
    }

    private static List<List<Line>> borders(Line[] lines, int sectorCount) {
        List<List<Line>> borders =
                Stream.<List<Line>>generate(ArrayList::new).limit(sectorCount).toList();
        for (Line line : lines) {
            Sector back = line.backSector();
            borders.get(line.frontSector().slot()).add(line);
            if (back != null && back.slot() != line.frontSector().slot()) {
                borders.get(back.slot()).add(line);
            }
        }
        return borders.stream().map(List::copyOf).toList();
    }

    public World world() {
        return world;
    }

    public Rows<Vertex> vertices() {
        return vertices;
    }

    public Rows<Sector> sectors() {
        return sectors;
    }

    public Rows<Side> sides() {
        return sides;
    }

    public Rows<Line> lines() {
        return lines;
    }

    public Rows<Marker> markers() {
        return markers;
    }

    public Rows<Pusher> pushers() {
        return pushers;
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
        return borders.get(sector.slot());
    }
}
