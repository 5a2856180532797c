package doppel.common.state;

import doppel.common.Internal;
import org.jspecify.annotations.Nullable;

/** One row's net change since the last commit. The object is reused, so it is valid only during the callback. */
public final class Change {
    /** How the slot's tenancy changed. */
    public enum Kind {
        /** The slot has a new tenant, which may have replaced another. */
        CREATED,
        UPDATED,
        REMOVED
    }

    /** Hears of the changes in a commit. It must not write to the world. */
    public interface Listener {
        void changed(Change change);
    }

    private final Table table;
    private int slot;
    private Kind kind = Kind.UPDATED;
    private boolean hadRow;
    private long fields;
    private int[] images = {};
    private int image;

    Change(Table table) {
        this.table = table;
    }

    Change describe(int slot, Kind kind, boolean hadRow, long fields, int[] images, int image) {
        this.hadRow = hadRow;
        this.slot = slot;
        this.kind = kind;
        this.fields = fields;
        this.images = images;
        this.image = image;
        return this;
    }

    /** A copy that outlasts the callback, made in an earlier copy of the same table's if there is one. */
    @Internal
    public Change keep(@Nullable Change reused) {
        int width = table.layout().fields().size();
        int[] values = reused == null ? new int[width] : reused.images;
        System.arraycopy(images, image, values, 0, width);
        return (reused == null ? new Change(table) : reused).describe(slot, kind, hadRow, fields, values, 0);
    }

    public Table table() {
        return table;
    }

    public int slot() {
        return slot;
    }

    public Kind kind() {
        return kind;
    }

    /** Whether the slot held a row at the last commit. */
    public boolean hadRow() {
        return hadRow;
    }

    /** The bits of the fields that differ; all of them unless the row was merely updated. */
    @Internal
    public long fields() {
        return fields;
    }

    /** Whether a field differs from the last commit, as all do in a row that was created or removed. */
    public boolean touches(Field field) {
        return (fields & field.bit()) != 0;
    }

    /** A field's value at the last commit. */
    @Internal
    public int before(int fieldIndex) {
        return images[image + fieldIndex];
    }
}
