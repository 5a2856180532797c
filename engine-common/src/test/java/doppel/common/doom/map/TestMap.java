package doppel.common.doom.map;

import doppel.common.doom.map.MapData.LineData;
import doppel.common.doom.map.MapData.SectorData;
import doppel.common.doom.map.MapData.SideData;
import doppel.common.doom.map.MapData.ThingData;
import doppel.common.doom.map.MapData.VertexData;
import doppel.common.math.Angles;
import doppel.common.math.Fixed;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Builds a corridor of rooms that runs east from x = 0, centred on y = 0. All figures are in map units and degrees.
 * Room N is sector N, and each call after {@link #room} describes the room added last:
 *
 * <pre>{@code new TestMap().room(128).start(64, 0).room(16).ceiling(0).entrance(1, 0).room(256).build()}</pre>
 */
public final class TestMap {
    private static final int ALL_SKILLS = 7;
    private static final int BLOCKING = 1;
    private static final int TWO_SIDED = 4;
    private static final int LINES_PER_ROOM = 3;

    private static final class Room {
        int length;
        int floor;
        int ceiling = 128;
        int light = 192;
        int special;
        int tag;
        String floorFlat = "FLOOR4_8";
        String ceilingFlat = "CEIL3_5";
        String texture = "STARTAN2";
        int entranceSpecial;
        int entranceTag;
        int entranceFlags;
        boolean flagged = true;
    }

    private record Segment(int x1, int y1, int x2, int y2, int flags, int special, int tag, boolean twoSided) {}

    private final List<Room> rooms = new ArrayList<>();
    private final List<Segment> extras = new ArrayList<>();
    private final List<ThingData> things = new ArrayList<>();
    private final List<int[]> links = new ArrayList<>();
    private String name = "MAP01";
    private int halfWidth = 256;

    /** The number of the line that leads into a room from the west. It faces west, but for the first room's. */
    public static int entranceOf(int room) {
        return room * LINES_PER_ROOM;
    }

    /** The number of a line added by {@link #line} or {@link #wall}, counted from zero. */
    public int extraLine(int index) {
        return rooms.size() * LINES_PER_ROOM + 1 + index;
    }

    public TestMap named(String mapName) {
        name = mapName;
        return this;
    }

    /** Of the whole corridor; 512 unless set. */
    public TestMap width(int width) {
        halfWidth = width / 2;
        return this;
    }

    /** Adds a room with its floor at 0 and its ceiling at 128. */
    public TestMap room(int length) {
        rooms.add(new Room());
        return last(room -> room.length = length);
    }

    public TestMap floor(int height) {
        return last(room -> room.floor = height);
    }

    public TestMap ceiling(int height) {
        return last(room -> room.ceiling = height);
    }

    public TestMap light(int level) {
        return last(room -> room.light = level);
    }

    public TestMap special(int sectorSpecial) {
        return last(room -> room.special = sectorSpecial);
    }

    public TestMap tag(int tag) {
        return last(room -> room.tag = tag);
    }

    public TestMap floorFlat(String flat) {
        return last(room -> room.floorFlat = flat);
    }

    public TestMap ceilingFlat(String flat) {
        return last(room -> room.ceilingFlat = flat);
    }

    /** Of the room's walls and of both sides of its entrance. */
    public TestMap texture(String texture) {
        return last(room -> room.texture = texture);
    }

    /** Puts a special on the line that leads into the room. */
    public TestMap entrance(int special, int tag) {
        return last(room -> {
            room.entranceSpecial = special;
            room.entranceTag = tag;
        });
    }

    public TestMap entranceFlags(int flags) {
        return last(room -> room.entranceFlags = flags);
    }

    /** Leaves the entrance its two sides, but not the flag that says so. */
    public TestMap unflagged() {
        return last(room -> room.flagged = false);
    }

    /** Adds a line that can be crossed, within one room. Its front is on the right of its way. */
    public TestMap line(int x1, int y1, int x2, int y2, int special, int tag) {
        return line(x1, y1, x2, y2, special, tag, 0);
    }

    public TestMap line(int x1, int y1, int x2, int y2, int special, int tag, int flags) {
        extras.add(new Segment(x1, y1, x2, y2, TWO_SIDED | flags, special, tag, true));
        return this;
    }

    /** Adds a thin solid wall within one room, as two lines back to back. */
    public TestMap wall(int x1, int y1, int x2, int y2) {
        extras.add(new Segment(x1, y1, x2, y2, BLOCKING, 0, 0, false));
        extras.add(new Segment(x2, y2, x1, y1, BLOCKING, 0, 0, false));
        return this;
    }

    /** Makes the last room a neighbour of another, by a line outside the corridor that faces into the other. */
    public TestMap adjoining(int room) {
        links.add(new int[] {room, rooms.size() - 1});
        return this;
    }

    /** The first player's start, facing east. */
    public TestMap start(int x, int y) {
        return thing(1, x, y, 0);
    }

    /** A thing by its editor's number, on all skills. */
    public TestMap thing(int type, int x, int y, int degrees) {
        return thing(type, x, y, degrees, ALL_SKILLS);
    }

    public TestMap thing(int type, int x, int y, int degrees, int flags) {
        things.add(new ThingData(Fixed.of(x), Fixed.of(y), Angles.ofDegrees(degrees), type, flags));
        return this;
    }

    private TestMap last(Consumer<Room> change) {
        change.accept(rooms.get(rooms.size() - 1));
        return this;
    }

    public MapData build() {
        MapData map = new MapData(
                name, new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), List.copyOf(things));
        int west = 0;
        for (int index = 0; index < rooms.size(); index++) {
            Room room = rooms.get(index);
            int east = west + room.length;
            map.sectors()
                    .add(new SectorData(
                            Fixed.of(room.floor),
                            Fixed.of(room.ceiling),
                            room.floorFlat,
                            room.ceilingFlat,
                            room.light,
                            room.special,
                            room.tag));
            boolean first = index == 0;
            int y = first ? -halfWidth : halfWidth;
            int flags = room.entranceFlags | (first ? BLOCKING : room.flagged ? TWO_SIDED : 0);
            Segment entrance = new Segment(west, y, west, -y, flags, room.entranceSpecial, room.entranceTag, !first);
            add(map, entrance, Math.max(0, index - 1), index);
            add(map, solid(west, halfWidth, east, halfWidth), index, index);
            add(map, solid(east, -halfWidth, west, -halfWidth), index, index);
            west = east;
        }
        add(map, solid(west, halfWidth, west, -halfWidth), rooms.size() - 1, rooms.size() - 1);
        for (Segment extra : extras) {
            int room = roomAt((extra.x1 + extra.x2) / 2);
            add(map, extra, room, room);
        }
        for (int index = 0; index < links.size(); index++) {
            int x = -512 - 64 * index;
            add(map, new Segment(x, 0, x, 8, TWO_SIDED, 0, 0, true), links.get(index)[0], links.get(index)[1]);
        }
        return map;
    }

    private static Segment solid(int x1, int y1, int x2, int y2) {
        return new Segment(x1, y1, x2, y2, BLOCKING, 0, 0, false);
    }

    private int roomAt(int x) {
        int room = 0;
        for (int east = rooms.get(0).length; east <= x; east += rooms.get(room).length) {
            room++;
        }
        return room;
    }

    private void add(MapData map, Segment line, int front, int back) {
        String texture = rooms.get(back).texture;
        map.lines()
                .add(new LineData(
                        vertex(map, line.x1, line.y1),
                        vertex(map, line.x2, line.y2),
                        line.flags,
                        line.special,
                        line.tag,
                        side(map, front, texture, line.twoSided),
                        line.twoSided ? side(map, back, texture, true) : MapData.NO_SIDE));
    }

    private static int vertex(MapData map, int x, int y) {
        VertexData vertex = new VertexData(Fixed.of(x), Fixed.of(y));
        if (!map.vertices().contains(vertex)) {
            map.vertices().add(vertex);
        }
        return map.vertices().indexOf(vertex);
    }

    private static int side(MapData map, int sector, String texture, boolean twoSided) {
        String outer = twoSided ? texture : "";
        map.sides().add(new SideData(0, 0, outer, outer, twoSided ? "" : texture, sector));
        return map.sides().size() - 1;
    }
}
