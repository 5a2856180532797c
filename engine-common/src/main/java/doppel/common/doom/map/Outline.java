package doppel.common.doom.map;

import doppel.common.DoppelException;
import doppel.common.Limits;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The lines that a {@link Geometry} is made from, in fixed point. Fill it, hand it over, and leave it alone. */
public final class Outline {
    static final int X1 = 0;
    static final int Y1 = 1;
    static final int X2 = 2;
    static final int Y2 = 3;
    static final int FRONT = 4;
    static final int BACK = 5;
    private static final int STRIDE = 6;

    private final int[] values;
    private final int sectorCount;
    private int lineCount;
    private @Nullable Geometry geometry;

    public Outline(int lineCount, int sectorCount) {
        if (lineCount > Limits.MAP_LINES) {
            throw new DoppelException("the map is over the limit of " + Limits.MAP_LINES + " lines");
        }
        this.values = new int[lineCount * STRIDE];
        this.sectorCount = sectorCount;
    }

    static Outline of(MapData map) {
        Outline outline = new Outline(map.lines().size(), map.sectors().size());
        for (MapData.LineData line : map.lines()) {
            MapData.VertexData from = map.vertices().get(line.from());
            MapData.VertexData to = map.vertices().get(line.to());
            outline.add(from.x(), from.y(), to.x(), to.y(), sectorOf(map, line.front()), sectorOf(map, line.back()));
        }
        return outline;
    }

    private static int sectorOf(MapData map, int side) {
        return side == MapData.NO_SIDE ? Geometry.NONE : map.sides().get(side).sector();
    }

    /** Adds the next line. The back of a one-sided line is {@link Geometry#NONE}. */
    public Outline add(int x1, int y1, int x2, int y2, int frontSector, int backSector) {
        if (frontSector < 0 || frontSector >= sectorCount || backSector < Geometry.NONE || backSector >= sectorCount) {
            throw new DoppelException("line " + lineCount + " borders a sector that the map does not have");
        }
        int at = lineCount++ * STRIDE;
        values[at + X1] = x1;
        values[at + Y1] = y1;
        values[at + X2] = x2;
        values[at + Y2] = y2;
        values[at + FRONT] = frontSector;
        values[at + BACK] = backSector;
        return this;
    }

    int lineCount() {
        return lineCount;
    }

    int sectorCount() {
        return sectorCount;
    }

    int get(int line, int column) {
        return values[line * STRIDE + column];
    }

    /** Builds once, so that a server and a client who ask together wait for one result. */
    synchronized Geometry geometry() {
        if (geometry == null) {
            geometry = new Geometry(this);
        }
        return geometry;
    }

    Bounds bounds() {
        Bounds.Builder bounds = new Bounds.Builder();
        for (int line = 0; line < lineCount; line++) {
            bounds.add(get(line, X1), get(line, Y1));
            bounds.add(get(line, X2), get(line, Y2));
        }
        return bounds.build();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Outline that
                && sectorCount == that.sectorCount
                && lineCount == that.lineCount
                && Arrays.equals(values, that.values);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(values);
    }
}
