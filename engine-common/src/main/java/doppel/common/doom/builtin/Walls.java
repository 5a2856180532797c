package doppel.common.doom.builtin;

import static java.util.Objects.requireNonNull;

import doppel.common.doom.builtin.Plan.Border;
import doppel.common.doom.map.MapData;
import doppel.common.doom.map.MapData.LineData;
import doppel.common.doom.map.MapData.SideData;
import doppel.common.doom.map.MapData.VertexData;
import doppel.common.doom.world.Line;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns a plan's borders into lines and sides, choosing and aligning their textures. */
final class Walls {

    /** Every wall texture's width and height divide this. */
    private static final int TEXTURE_PERIOD = 256;

    private final Map<Edge, Statement> marks;
    private final Map<String, Integer> tags;
    private final Set<Edge> usedMarks = new HashSet<>();
    private final Map<PlanPoint, Integer> vertices = new LinkedHashMap<>();
    private final Map<Area, Integer> rooms = new LinkedHashMap<>();
    private final List<LineData> lines = new ArrayList<>();
    private final List<SideData> sides = new ArrayList<>();

    /** Marks are the {@code line} statements, and tags are by room name. */
    Walls(Map<Edge, Statement> marks, Map<String, Integer> tags) {
        this.marks = marks;
        this.tags = tags;
    }

    void add(Border unordered) {
        Edge mark = marks.keySet().stream()
                .filter(edge -> edge.holds(unordered.edge()))
                .findFirst()
                .orElse(null);
        Border border = facesBackwards(unordered, mark) ? unordered.reversed() : unordered;
        Area front = border.right();
        Area back = border.left();
        if (front == null || front.solid() || (front.equals(back) && mark == null)) {
            return;
        }
        Area backRoom = isRoom(back) ? back : null;
        Statement trigger = mark != null ? marks.get(mark) : backRoom != null ? backRoom.source() : null;
        int flags = backRoom == null ? Line.BLOCKING : Line.TWO_SIDED;
        if (backRoom == null && (front.floor() == front.ceiling() || texture(mark, "texture") != null)) {
            flags |= Line.LOWER_UNPEGGED; // a door's track stays still, and a switch stays at hand height
        } else if (texture(mark, "middle") != null) {
            flags |= Line.LOWER_UNPEGGED;
        } else if (backRoom != null && !hasFace(front) && !hasFace(backRoom) && texture(mark, "texture") == null) {
            flags |= Line.UPPER_UNPEGGED | Line.LOWER_UNPEGGED;
        }
        int action = 0;
        int tag = 0;
        if (trigger != null) {
            flags |= Vocabulary.FLAG.number(trigger.text("flags", "0"), trigger);
            action = Vocabulary.ACTION.number(trigger.text("action", "0"), trigger);
            tag = tags.getOrDefault(trigger.text("target", ""), 0);
        }
        if (mark != null) {
            usedMarks.add(mark);
        }
        Edge edge = border.edge();
        int frontSide = addSide(edge, front, back, mark);
        int backSide = backRoom == null ? MapData.NO_SIDE : addSide(edge.reversed(), backRoom, front, mark);
        lines.add(new LineData(
                number(vertices, edge.from()), number(vertices, edge.to()), flags, action, tag, frontSide, backSide));
    }

    /** A wall faces its room, a marked line the way it was written, and a room with an action or flags faces outwards. */
    private static boolean facesBackwards(Border border, @Nullable Edge mark) {
        Area right = border.right();
        if (right == null || right.solid() || !isRoom(border.left())) {
            return !isRoom(right);
        }
        if (mark != null) {
            return mark.along(border.edge().to()) < mark.along(border.edge().from());
        }
        return right.source().has("action") || right.source().has("flags");
    }

    private int addSide(Edge edge, Area room, @Nullable Area beyond, @Nullable Edge mark) {
        String texture = texture(mark, "texture");
        String middle = texture(mark, "middle");
        int offsetX;
        int offsetY = 0;
        if (mark != null && (texture != null || middle != null)) {
            offsetX = offsetWithin(mark, edge);
            texture = texture != null ? texture : room.source().text("walls");
        } else if (beyond != null && hasFace(beyond)) {
            texture = beyond.source().text("face");
            offsetX = offsetWithin(
                    beyond.edges().stream()
                            .filter(e -> e.holds(edge))
                            .findFirst()
                            .orElse(edge),
                    edge);
            offsetY = beyond.solid() ? -room.ceiling() : 0;
        } else {
            // Measured from the map's origin, so that neighbouring walls continue each other.
            texture = room.source().text("walls");
            offsetX = (int) Math.round(-edge.along(new PlanPoint(0, 0)));
            offsetY = room.floor() == room.ceiling() ? 0 : -room.ceiling();
        }
        texture = texture.toUpperCase(Locale.ROOT);
        boolean open = isRoom(beyond);
        sides.add(new SideData(
                Math.floorMod(offsetX, TEXTURE_PERIOD) << 16,
                Math.floorMod(offsetY, TEXTURE_PERIOD) << 16,
                open ? texture : "",
                open ? texture : "",
                open ? Objects.requireNonNullElse(middle, "").toUpperCase(Locale.ROOT) : texture,
                number(rooms, room)));
        return sides.size() - 1;
    }

    private static int offsetWithin(Edge whole, Edge piece) {
        return (int) Math.round(-Math.min(piece.along(whole.from()), piece.along(whole.to())));
    }

    private @Nullable String texture(@Nullable Edge mark, String key) {
        Statement source = marks.get(mark);
        return source != null && source.has(key) ? source.text(key) : null;
    }

    private static boolean isRoom(@Nullable Area area) {
        return area != null && !area.solid();
    }

    private static boolean hasFace(Area area) {
        return area.source().has("face");
    }

    private static <T> int number(Map<T, Integer> numbers, T item) {
        numbers.putIfAbsent(item, numbers.size());
        return requireNonNull(numbers.get(item));
    }

    void requireEveryLineUsed() {
        marks.forEach((edge, source) -> {
            if (!usedMarks.contains(edge)) {
                throw source.error("the line " + edge.from() + " " + edge.to() + " touches no room");
            }
        });
    }

    List<VertexData> vertices() {
        return vertices.keySet().stream()
                .map(point -> new VertexData(point.x() << 16, point.y() << 16))
                .toList();
    }

    /** In the order of the sector numbers that the sides use. */
    List<Area> rooms() {
        return List.copyOf(rooms.keySet());
    }

    List<LineData> lines() {
        return List.copyOf(lines);
    }

    List<SideData> sides() {
        return List.copyOf(sides);
    }
}
