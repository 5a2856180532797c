package doppel.common.state;

import doppel.common.Internal;
import org.jspecify.annotations.Nullable;

/**
 * The base of a typed view of one slot. A view holds no state, and sees whichever row has the slot now: to remember a
 * row across tics, store its {@link #reference()}.
 */
public abstract class Row {
    private final Table table;
    private final int slot;

    protected Row(Table table, int slot) {
        this.table = table;
        this.slot = slot;
    }

    public final int slot() {
        return slot;
    }

    /** What a reference field holds to point at this row. It finds nothing once the row is removed. */
    public final int reference() {
        return table.reference(slot);
    }

    public final boolean exists() {
        return table.has(slot);
    }

    /** {@link Reference#NONE} for null. */
    public static int referenceOf(@Nullable Row row) {
        return row == null ? Reference.NONE : row.reference();
    }

    @Internal
    public static Table tableOf(Row row) {
        return row.table;
    }

    protected final World world() {
        return table.world();
    }

    protected final int get(Field field) {
        return table.get(slot, field);
    }

    /** A trajectory's value at the world's tic. */
    protected final int get(Trajectory trajectory) {
        return table.get(slot, trajectory, table.world().tic());
    }

    protected final int get(Trajectory trajectory, int tic) {
        return table.get(slot, trajectory, tic);
    }

    /** A trajectory's value between two tics, for drawing. */
    protected final double sample(Trajectory trajectory, double tic) {
        int whole = (int) Math.floor(tic);
        double earlier = get(trajectory, whole);
        return earlier + (get(trajectory, whole + 1) - earlier) * (tic - whole);
    }

    /** Whether a field is other than zero. */
    protected final boolean is(Field field) {
        return get(field) != 0;
    }

    protected final String text(Field field) {
        return table.world().texts().get(get(field));
    }

    protected final void set(Field field, int value) {
        table.set(slot, field.index(), value);
    }

    protected final void set(Field field, boolean value) {
        set(field, value ? 1 : 0);
    }

    protected final void set(Field field, String value) {
        set(field, table.world().texts().intern(value));
    }

    /** Holds a trajectory still at a value. */
    protected final void set(Trajectory trajectory, int value) {
        set(trajectory, value, 0, 0, 0);
    }

    /** Sets a trajectory moving; see {@link Trajectory}. */
    protected final void set(Trajectory trajectory, int from, int speed, int start, int to) {
        set(trajectory.from(), from);
        set(trajectory.speed(), speed);
        set(trajectory.start(), start);
        set(trajectory.to(), to);
    }
}
