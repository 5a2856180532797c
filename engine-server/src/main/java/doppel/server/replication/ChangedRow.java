package doppel.server.replication;

import doppel.common.state.Audience;
import doppel.common.state.Change;
import doppel.common.state.Reference;
import doppel.common.state.Table;
import doppel.common.wire.RowEncoder;
import doppel.common.wire.WireOut;
import org.jspecify.annotations.Nullable;

/** A row that has changed, with the frames in which it did. Its encodings are made once and shared by all clients. */
final class ChangedRow {
    final Table table;
    final int slot;

    /** Dense, so that what a client has been sent of all rows is one array. */
    final int id;

    final Version shared = new Version(Audience.EVERYONE);

    @Nullable
    GridCell cell;

    @Nullable
    ChangedRow newer;

    @Nullable
    ChangedRow older;

    int x;
    int y;
    int owner;

    private final int[] fieldChangedAt;
    private @Nullable Version owned;

    /** When the slot last got or lost a row or an owner: whoever knows nothing newer needs all of it. */
    private int renewedAt;

    ChangedRow(Table table, int slot, int id) {
        this.table = table;
        this.slot = slot;
        this.id = id;
        this.fieldChangedAt = new int[table.layout().fields().size()];
    }

    boolean isPlaceless() {
        return table.layout().position() == null;
    }

    /** The row as its owner sees it. */
    Version owned() {
        if (owned == null) {
            owned = new Version(Audience.OWNER);
        }
        return owned;
    }

    void renew(int frame) {
        renewedAt = frame;
        shared.changedAt = frame;
        if (owned != null) {
            owned.changedAt = frame;
        }
    }

    void update(Change change, int frame) {
        for (long rest = change.fields(); rest != 0; rest &= rest - 1) {
            fieldChangedAt[Long.numberOfTrailingZeros(rest)] = frame;
        }
        shared.update(change, frame);
        if (owner != Reference.NONE) {
            owned().update(change, frame);
        }
    }

    /** The row as viewers of one clearance see it. */
    final class Version {
        /** Stands for the whole row among the masks of fields. */
        private static final long WHOLE = 0;

        int changedAt;

        private final Audience clearance;
        private final WireOut step = new WireOut(16);
        private int stepFrom;
        private @Nullable WireOut catchUp;
        private long catchUpFields;
        private int catchUpAt = -1;

        private Version(Audience clearance) {
            this.clearance = clearance;
        }

        private void update(Change change, int frame) {
            long fields = change.fields() & table.layout().visibleTo(clearance);
            if (fields != 0) {
                RowEncoder.step(change, fields, step.clear());
                stepFrom = changedAt;
                changedAt = frame;
            }
        }

        /** The operation that brings up to date a client who has the row as of an earlier frame. */
        WireOut since(int knownAt) {
            if (knownAt < renewedAt) {
                return catchUp(WHOLE);
            }
            if (knownAt >= stepFrom) {
                return step;
            }
            long fields = 0;
            for (long rest = table.layout().visibleTo(clearance); rest != 0; rest &= rest - 1) {
                if (fieldChangedAt[Long.numberOfTrailingZeros(rest)] > knownAt) {
                    fields |= Long.lowestOneBit(rest);
                }
            }
            return catchUp(fields);
        }

        /** The frame of the change before the last, or of the last if that one renewed the row. */
        int changedBefore() {
            return Math.max(stepFrom, renewedAt);
        }

        /** The earliest frame since which a client may have lacked a change; never, if it lacks none. */
        int owedSince(int knownAt) {
            if (knownAt >= changedAt) {
                return Integer.MAX_VALUE;
            }
            return knownAt >= changedBefore() ? changedAt : knownAt + 1;
        }

        int typicalBytes() {
            return Math.max(step.size(), 8);
        }

        WireOut whole() {
            return catchUp(WHOLE);
        }

        private WireOut catchUp(long fields) {
            if (catchUp == null) {
                catchUp = new WireOut(32);
            }
            if (catchUpAt != changedAt || catchUpFields != fields) {
                catchUpAt = changedAt;
                catchUpFields = fields;
                if (fields == WHOLE) {
                    RowEncoder.whole(table, slot, clearance, catchUp.clear());
                } else {
                    RowEncoder.set(table, slot, fields, catchUp.clear());
                }
            }
            return catchUp;
        }
    }
}
