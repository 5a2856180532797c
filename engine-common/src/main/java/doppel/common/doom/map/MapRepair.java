package doppel.common.doom.map;

import doppel.common.doom.map.MapData.LineData;
import doppel.common.doom.map.MapData.SideData;
import doppel.common.doom.wad.Warnings;
import java.util.ArrayList;
import java.util.List;

/** Makes every index of a map valid, and gives each line sides of its own. Lines and sectors keep their numbers. */
final class MapRepair {
    private final StoredMap map;
    private final MapData raw;
    private final Warnings warnings;
    private final List<SideData> sides = new ArrayList<>();

    MapRepair(StoredMap map, MapData raw, Warnings warnings) {
        this.map = map;
        this.raw = raw;
        this.warnings = warnings;
    }

    MapData repair() {
        if (raw.lines().isEmpty() || raw.sides().isEmpty() || raw.sectors().isEmpty()) {
            throw map.refusal(
                    "has no " + (raw.lines().isEmpty() ? "lines" : raw.sides().isEmpty() ? "sides" : "sectors"));
        }
        List<LineData> lines = new ArrayList<>(raw.lines().size());
        for (LineData line : raw.lines()) {
            lines.add(repair(lines.size(), line));
        }
        return new MapData(
                raw.name(),
                List.copyOf(raw.vertices()),
                List.copyOf(lines),
                List.copyOf(sides),
                List.copyOf(raw.sectors()),
                List.copyOf(raw.things()),
                raw.blockOrigin());
    }

    private LineData repair(int number, LineData line) {
        requireVertex(number, line.from());
        requireVertex(number, line.to());
        int front = copySide(number, line.front());
        int back = copySide(number, line.back());
        int oneSided = line.flags() & ~MapFlags.TWO_SIDED;
        if (front == MapData.NO_SIDE) {
            warnings.add("no front", "line " + number + " has no front side");
            if (back != MapData.NO_SIDE) {
                return new LineData(line.to(), line.from(), oneSided, line.special(), line.tag(), back, front);
            }
            // With no length, it is never seen or touched.
            sides.add(new SideData(0, 0, "", "", "", 0));
            return new LineData(line.from(), line.from(), 0, 0, 0, sides.size() - 1, MapData.NO_SIDE);
        }
        if (back == MapData.NO_SIDE && oneSided != line.flags()) {
            warnings.add("no back", "line " + number + " is flagged two-sided but has no back side");
        }
        int flags = back == MapData.NO_SIDE ? oneSided : line.flags();
        return new LineData(line.from(), line.to(), flags, line.special(), line.tag(), front, back);
    }

    private void requireVertex(int line, int vertex) {
        if (vertex < 0 || vertex >= raw.vertices().size()) {
            throw map.refusal("is damaged: line " + line + " ends at vertex " + vertex + ", but there are "
                    + raw.vertices().size());
        }
    }

    private int copySide(int line, int stored) {
        if (stored == MapData.NO_SIDE) {
            return MapData.NO_SIDE;
        }
        if (stored < 0 || stored >= raw.sides().size()) {
            warnings.add("no such side", "line " + line + " names side " + stored + ", which does not exist");
            return MapData.NO_SIDE;
        }
        SideData side = raw.sides().get(stored);
        if (side.sector() < 0 || side.sector() >= raw.sectors().size()) {
            warnings.add(
                    "no such sector", "side " + stored + " names sector " + side.sector() + ", which does not exist");
            side = new SideData(side.offsetX(), side.offsetY(), side.upper(), side.lower(), side.middle(), 0);
        }
        sides.add(side);
        return sides.size() - 1;
    }
}
