package doppel.common.state;

import doppel.common.DoppelException;
import doppel.common.Internal;
import doppel.common.Limits;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Rows of {@code int}s in numbered slots. Every write goes through {@link #set}, which records it. Games mostly work
 * through {@link Rows}.
 */
public final class Table {
    private final World world;
    private final int index;
    private final Layout layout;
    private final int width;
    private final Journal journal;
    private final BitSet occupied = new BitSet();
    private int[] cells = {};

    /** Per slot: the generation of its row, or minus that of its last row. */
    private int[] tenants = {};

    /** Per slot: whether a write needs no journal entry. */
    private boolean[] remembered = {};

    /** No slot below this is empty, so the search for one starts here. */
    private int fullBelow;

    private int slots;
    private int count;

    Table(World world, int index, Layout layout) {
        this.world = world;
        this.index = index;
        this.layout = layout;
        this.width = layout.fields().size();
        this.journal = new Journal(this, width);
    }

    public World world() {
        return world;
    }

    /** This table's place in its schema. */
    public int index() {
        return index;
    }

    public Layout layout() {
        return layout;
    }

    /** One more than the highest slot ever used. */
    public int slots() {
        return slots;
    }

    public int count() {
        return count;
    }

    public boolean has(int slot) {
        return slot >= 0 && slot < slots && tenants[slot] > 0;
    }

    /** The generation of the slot's row, or of its last one; zero if it never had one. */
    public int generation(int slot) {
        return slot < slots ? Math.abs(tenants[slot]) : 0;
    }

    public int reference(int slot) {
        return Reference.of(slot, generation(slot));
    }

    /** The slot that a reference points to, or -1 if its row is gone. */
    public int find(int reference) {
        int slot = Reference.slot(reference);
        return has(slot) && tenants[slot] == Reference.generation(reference) ? slot : -1;
    }

    public int get(int slot, Field field) {
        return cells[slot * width + field.index()];
    }

    public int get(int slot, int fieldIndex) {
        return cells[slot * width + fieldIndex];
    }

    public int get(int slot, Trajectory trajectory, int tic) {
        int from = get(slot, trajectory.from());
        int speed = get(slot, trajectory.speed());
        return speed == 0
                ? from
                : Trajectory.evaluate(from, speed, get(slot, trajectory.start()), get(slot, trajectory.to()), tic);
    }

    /** A field's value at the world's tic, following its trajectory if it has one. */
    public int current(int slot, Field field) {
        Trajectory trajectory = layout.trajectory(field);
        return trajectory == null ? get(slot, field) : get(slot, trajectory, world.tic());
    }

    /** The reference to the seat that owns a row, or {@link Reference#NONE}. */
    public int owner(int slot) {
        Field owner = layout.owner();
        return owner == null ? Reference.NONE : get(slot, owner);
    }

    /** Folds a slot's tenancy, and the fields that a viewer may see, into a hash. */
    @Internal
    public long hash(long seed, int slot, Audience clearance) {
        long hash = World.mix(seed, has(slot) ? generation(slot) : -generation(slot));
        for (long rest = has(slot) ? layout.visibleTo(clearance) : 0; rest != 0; rest &= rest - 1) {
            Field field = layout.fields().get(Long.numberOfTrailingZeros(rest));
            int value = get(slot, field);
            hash = World.mix(
                    hash,
                    field.type() == FieldType.TEXT ? world.texts().get(value).hashCode() : value);
        }
        return hash;
    }

    public void set(int slot, int fieldIndex, int value) {
        int cell = slot * width + fieldIndex;
        // Rules may still hold a row that something they called has removed; an empty slot stays all zeros.
        if (cells[cell] != value && tenants[slot] > 0) {
            remember(slot);
            cells[cell] = value;
        }
    }

    /** Adds a row of zeros in the lowest empty slot, a choice that needs no state beyond the rows themselves. */
    public int create() {
        int slot = occupied.nextClearBit(fullBelow);
        fullBelow = slot;
        createAt(slot);
        return slot;
    }

    /** Adds a row of zeros in a chosen slot, in place of any that is there. */
    public void createAt(int slot) {
        occupy(slot, generation(slot) % Reference.MAX_GENERATION + 1);
    }

    public void remove(int slot) {
        if (has(slot)) {
            vacate(slot, tenants[slot]);
        }
    }

    /** Puts a row of zeros in a given slot, replacing any other, as a stream dictates. */
    @Internal
    public void occupy(int slot, int generation) {
        retenant(slot, generation);
    }

    /** Empties a slot whose last row had this generation, as a stream dictates. */
    @Internal
    public void vacate(int slot, int generation) {
        retenant(slot, -generation);
    }

    private void retenant(int slot, int tenant) {
        reserve(slot);
        remember(slot);
        count += (tenant > 0 ? 1 : 0) - (tenants[slot] > 0 ? 1 : 0);
        tenants[slot] = tenant;
        occupied.set(slot, tenant > 0);
        fullBelow = tenant > 0 ? fullBelow : Math.min(fullBelow, slot);
        Arrays.fill(cells, slot * width, (slot + 1) * width, 0);
    }

    private void reserve(int slot) {
        if (slot >= Limits.ROWS) {
            throw new DoppelException(layout.name() + " has more than " + Limits.ROWS + " rows");
        }
        if (slot >= tenants.length) {
            int capacity = Math.max(slot + 8, tenants.length + tenants.length / 2);
            cells = Arrays.copyOf(cells, capacity * width);
            tenants = Arrays.copyOf(tenants, capacity);
            remembered = Arrays.copyOf(remembered, capacity);
        }
        slots = Math.max(slots, slot + 1);
    }

    private void remember(int slot) {
        if (!remembered[slot] && world.isRecording()) {
            remembered[slot] = true;
            journal.remember(slot, tenants[slot], cells);
        }
    }

    void report(Change.Listener listener) {
        journal.report(cells, tenants, listener);
    }

    void forgetChanges() {
        journal.clear(remembered);
    }

    void copyFrom(Table other) {
        slots = other.slots;
        count = other.count;
        cells = Arrays.copyOf(other.cells, slots * width);
        tenants = Arrays.copyOf(other.tenants, slots);
        remembered = new boolean[slots];
        occupied.or(other.occupied);
    }
}
