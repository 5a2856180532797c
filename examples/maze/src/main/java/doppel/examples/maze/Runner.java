package doppel.examples.maze;

import static doppel.common.state.Audience.EVERYONE;

import doppel.common.math.Fixed;
import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Row;
import doppel.common.state.Rows;
import doppel.common.state.Table;
import doppel.common.state.Trajectory;
import doppel.common.state.World;

/** One of the two pieces. A step is a trajectory: it is written once, and each end works out the rest from the time. */
final class Runner extends Row {
    static final int TICS_PER_STEP = 4;

    private static final Layout.Builder FIELDS = Layout.named("runners");
    private static final Trajectory X = FIELDS.trajectory(FIELDS.length("x", EVERYONE));
    private static final Trajectory Y = FIELDS.trajectory(FIELDS.length("y", EVERYONE));
    private static final Field SCORE = FIELDS.integer("score", EVERYONE);
    private static final Field SEAT = FIELDS.part(FIELDS.owner("seat"));
    static final Layout LAYOUT = FIELDS.build();

    private Runner(Table table, int slot) {
        super(table, slot);
    }

    static Rows<Runner> in(World world) {
        return new Rows<>(world, LAYOUT, Runner::new);
    }

    /** In cells, at a tic that may be fractional. */
    double x(double tic) {
        return sample(X, tic) / Fixed.ONE;
    }

    double y(double tic) {
        return sample(Y, tic) / Fixed.ONE;
    }

    boolean isAt(Grid.Cell cell) {
        return get(X) == Fixed.of(cell.x()) && get(Y) == Fixed.of(cell.y());
    }

    /** Starts a step that takes up this tic, unless one is under way or a wall is there. */
    void step(int dx, int dy, Grid grid) {
        int start = world().tic() - 1;
        int x = get(X, start);
        int y = get(Y, start);
        if (x % Fixed.ONE == 0 && y % Fixed.ONE == 0 && grid.isOpen(x / Fixed.ONE + dx, y / Fixed.ONE + dy)) {
            set(X, x, Fixed.of(dx) / TICS_PER_STEP, start, x + Fixed.of(dx));
            set(Y, y, Fixed.of(dy) / TICS_PER_STEP, start, y + Fixed.of(dy));
        }
    }

    void goToStart(Grid grid) {
        Grid.Cell start = grid.find(slot() == 0 ? '1' : '2');
        set(X, Fixed.of(start.x()));
        set(Y, Fixed.of(start.y()));
    }

    int score() {
        return get(SCORE);
    }

    void setScore(int score) {
        set(SCORE, score);
    }

    int seat() {
        return get(SEAT);
    }

    void setSeat(int seat) {
        set(SEAT, seat);
    }
}
