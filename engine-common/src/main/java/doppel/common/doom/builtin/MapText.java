package doppel.common.doom.builtin;

import doppel.common.doom.map.MapData;
import doppel.common.doom.map.MapData.SectorData;
import doppel.common.doom.map.MapData.ThingData;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Reads a map's text. Every mistake is a {@link DoppelException} that names the file and the line. */
final class MapText {
    private static final List<String> ROOM_SETTINGS = List.of(
            "style",
            "floor",
            "ceiling",
            "light",
            "walls",
            "ground",
            "roof",
            "face",
            "effect",
            "action",
            "target",
            "flags",
            "bevel",
            "radius",
            "sides",
            "steps",
            "rise",
            "ceiling-rise");
    private static final List<String> SOLID_SETTINGS = List.of("face", "bevel", "radius", "sides");
    private static final List<String> LINE_SETTINGS = List.of("texture", "middle", "action", "target", "flags");
    private static final List<String> THING_SETTINGS = List.of("angle", "flags");
    private static final int EVERY_SKILL = 7;

    private final Map<String, Statement> styles = new HashMap<>();
    private final Map<String, Integer> tags = new HashMap<>();
    private final List<Area> areas = new ArrayList<>();
    private final Map<Edge, Statement> lines = new LinkedHashMap<>();
    private final List<Statement> things = new ArrayList<>();

    private MapText() {}

    static MapData read(String name, String file, String text) {
        MapText map = new MapText();
        List<Statement> statements = Statement.parse(file, text);
        statements.forEach(map::add);
        statements.forEach(map::tagTarget);
        return map.build(name);
    }

    private void add(Statement statement) {
        switch (statement.keyword()) {
            case "style" -> styles.put(statement.name(), styled(statement));
            case "room", "stairs" -> areas.addAll(Area.of(styled(statement)));
            case "solid" -> {
                statement.allowOnly(SOLID_SETTINGS);
                areas.addAll(Area.of(statement));
            }
            case "line" -> {
                statement.allowOnly(LINE_SETTINGS);
                List<PlanPoint> points = statement.points();
                if (points.size() < 2 || Set.copyOf(points).size() < points.size()) {
                    throw statement.error("a line needs two or more different points");
                }
                for (int i = 1; i < points.size(); i++) {
                    lines.put(new Edge(points.get(i - 1), points.get(i)), statement);
                }
            }
            case "thing" -> {
                statement.allowOnly(THING_SETTINGS);
                things.add(statement);
            }
            default ->
                throw statement.error(
                        "\"" + statement.keyword() + "\" is not one of style, room, stairs, solid, line and thing");
        }
    }

    private Statement styled(Statement statement) {
        statement.allowOnly(ROOM_SETTINGS);
        if (statement.has("style")) {
            Statement style = styles.get(statement.text("style"));
            if (style == null) {
                throw statement.error("no style above is called \"" + statement.text("style") + "\"");
            }
            statement.inherit(style);
        }
        return statement;
    }

    private void tagTarget(Statement statement) {
        if (statement.has("target")) {
            String target = statement.text("target");
            if (areas.stream()
                    .noneMatch(area -> !area.solid() && area.source().name().equals(target))) {
                throw statement.error("no room is called \"" + target + "\"");
            }
            tags.putIfAbsent(target, tags.size() + 1);
        }
    }

    private MapData build(String name) {
        Plan plan = new Plan(areas, lines);
        Walls walls = new Walls(lines, tags);
        plan.borders().forEach(walls::add);
        walls.requireEveryLineUsed();
        List<ThingData> placed = new ArrayList<>();
        for (Statement thing : things) {
            if (thing.points().isEmpty()) {
                throw thing.error("a thing needs a point to stand on");
            }
            thing.points().forEach(point -> placed.add(place(thing, point, plan)));
        }
        List<SectorData> sectors = walls.rooms().stream().map(this::sector).toList();
        return new MapData(name, walls.vertices(), walls.lines(), walls.sides(), sectors, List.copyOf(placed));
    }

    private SectorData sector(Area room) {
        Statement source = room.source();
        return new SectorData(
                room.floor() << 16,
                room.ceiling() << 16,
                source.text("ground").toUpperCase(Locale.ROOT),
                source.text("roof").toUpperCase(Locale.ROOT),
                source.number("light"),
                Vocabulary.EFFECT.number(source.text("effect", "0"), source),
                tags.getOrDefault(source.name(), 0));
    }

    private static ThingData place(Statement thing, PlanPoint point, Plan plan) {
        Area area = plan.areaAt(point.x(), point.y());
        if (area == null || area.solid()) {
            throw thing.error(thing.name() + " at " + point + " is in no room");
        }
        int flags = Vocabulary.FLAG.number(thing.text("flags", "0"), thing);
        return new ThingData(
                point.x() << 16,
                point.y() << 16,
                (int) (((long) thing.number("angle", 0) << 32) / 360),
                Vocabulary.THING.number(thing.name(), thing),
                (flags & EVERY_SKILL) == 0 ? flags | EVERY_SKILL : flags);
    }
}
