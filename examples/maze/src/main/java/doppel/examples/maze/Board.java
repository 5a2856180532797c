package doppel.examples.maze;

import static doppel.common.state.Audience.EVERYONE;

import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Row;
import doppel.common.state.Rows;
import doppel.common.state.Table;
import doppel.common.state.World;

/** The one row that holds the maze. Being in the world, it reaches guests, saves, demos and the next host. */
final class Board extends Row {
    private static final Layout.Builder FIELDS = Layout.named("board");
    private static final Field GRID = FIELDS.text("grid", EVERYONE);
    static final Layout LAYOUT = FIELDS.build();

    private Board(Table table, int slot) {
        super(table, slot);
    }

    static void create(World world, Grid grid) {
        new Rows<>(world, LAYOUT, Board::new).create().set(GRID, String.join("\n", grid.rows()));
    }

    static Grid gridOf(World world) {
        return Grid.parse(new Rows<>(world, LAYOUT, Board::new).get(0).text(GRID));
    }
}
