package doppel.common.doom.physics;

import doppel.common.doom.map.LineGrid;
import doppel.common.doom.world.BlockOrigin;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Line;
import doppel.common.math.Fixed;
import java.util.Arrays;
import java.util.Optional;

/**
 * The lines in the squares of a map's own BLOCKMAP. A sliding player feels the walls of those squares as if they went
 * on past their ends, so where the squares lie changes how a corner plays. Only that is taken from the map.
 */
final class Blocks {
    private static final int SIZE_BITS = Fixed.BITS + 7;
    private static final long SIZE = 1L << SIZE_BITS;

    private final Level level;
    private final LineGrid grid;
    private final long originX;
    private final long originY;
    private int[] found = new int[32];
    private int count;

    Blocks(Level level) {
        this.level = level;
        grid = level.geometry().grid();
        Optional<BlockOrigin> origin = BlockOrigin.in(level.world());
        originX = origin.map(BlockOrigin::x).orElse(grid.originX());
        originY = origin.map(BlockOrigin::y).orElse(grid.originY());
    }

    /** Finds the lines of each square that a short step passes through, in order. Returns how many there are. */
    int along(int x, int y, int dx, int dy) {
        long left = corner(x, originX);
        long bottom = corner(y, originY);
        long lastLeft = corner((long) x + dx, originX);
        long lastBottom = corner((long) y + dy, originY);
        // Every list in a BLOCKMAP starts with a zero, which Doom takes for a line.
        found[0] = 0;
        count = 1;
        add(left, bottom);
        if (left != lastLeft && bottom != lastBottom) {
            long toSide = Math.abs(Math.max(left, lastLeft) - x);
            long toEnd = Math.abs(Math.max(bottom, lastBottom) - y);
            boolean sideFirst = toSide * Math.abs(dy) < toEnd * Math.abs(dx);
            add(sideFirst ? lastLeft : left, sideFirst ? bottom : lastBottom);
        }
        if (left != lastLeft || bottom != lastBottom) {
            add(lastLeft, lastBottom);
        }
        return count;
    }

    Line line(int index) {
        return level.line(found[index]);
    }

    private static long corner(long position, long origin) {
        return origin + ((position - origin) & -SIZE);
    }

    private void add(long left, long bottom) {
        int first = count;
        long right = left + SIZE - 1;
        long top = bottom + SIZE - 1;
        for (int row = grid.row(bottom); row <= grid.row(top); row++) {
            for (int column = grid.column(left); column <= grid.column(right); column++) {
                int cell = grid.cell(column, row);
                for (int index = grid.start(cell); index < grid.end(cell); index++) {
                    Line line = level.line(grid.line(index));
                    if (line.cuts(
                            Fixed.saturate(left - 1),
                            Fixed.saturate(bottom - 1),
                            Fixed.saturate(right),
                            Fixed.saturate(top))) {
                        found = count < found.length ? found : Arrays.copyOf(found, 2 * count);
                        found[count++] = line.slot();
                    }
                }
            }
        }
        Arrays.sort(found, first, count);
    }
}
