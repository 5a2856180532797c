package doppel.examples.maze;

import doppel.common.DoppelException;
import java.util.List;

/** A maze as text: {@code #} is a wall, {@code .} a floor, {@code 1} and {@code 2} the starts and {@code *} the goal. */
record Grid(List<String> rows) {
    static final char GOAL = '*';
    private static final char WALL = '#';
    private static final int MAX_SIDE = 200;

    record Cell(int x, int y) {}

    static Grid parse(String text) {
        Grid grid = new Grid(text.strip().lines().map(String::stripTrailing).toList());
        if (Math.max(grid.width(), grid.height()) > MAX_SIDE) {
            throw new DoppelException("a maze has at most " + MAX_SIDE + " cells a side");
        }
        for (int y = 0; y < grid.height(); y++) {
            if (!grid.rows.get(y).matches("[#.12*]*")) {
                throw new DoppelException("line " + (y + 1) + " of the maze has something other than # . 1 2 *");
            }
        }
        for (char mark : new char[] {'1', '2', GOAL}) {
            if (text.chars().filter(cell -> cell == mark).count() != 1) {
                throw new DoppelException("a maze needs exactly one " + mark);
            }
        }
        return grid;
    }

    int width() {
        return rows.stream().mapToInt(String::length).max().orElse(0);
    }

    int height() {
        return rows.size();
    }

    /** All that is outside the text is wall. */
    boolean isOpen(int x, int y) {
        return y >= 0
                && y < height()
                && x >= 0
                && x < rows.get(y).length()
                && rows.get(y).charAt(x) != WALL;
    }

    Cell find(char mark) {
        int y = 0;
        while (rows.get(y).indexOf(mark) < 0) {
            y++;
        }
        return new Cell(rows.get(y).indexOf(mark), y);
    }
}
