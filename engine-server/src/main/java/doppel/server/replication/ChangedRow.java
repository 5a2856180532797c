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

    int placeInCell;

    /** When it last appeared or leapt. A client who knows nothing newer does not show it where it is. */
    int placedAt;

    boolean gliding;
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

    /** The row as its owner sees it. */
    Version owned() {
        if (owned == null) {
            owned = new Version(Audience.OWNER);
        }
        return owned;
    }

    void renew(int frame) {
        renewedAt = frame;
        shared.renew(frame);
        if (owned != null) {
            owned.renew(frame);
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

    /** An operation that suits every client who has the row as of a frame in this range. */
    private record Encoding(
            int from, int until, byte[] bytes, @Nullable Encoding next) {}

    /** The row as viewers of one clearance see it. */
    final class Version {
        int changedAt;

        private final Audience clearance;
        private final WireOut step = new WireOut(16);
        private int stepFrom;

        /** For those who are behind. Two threads may add one at once, which only means that one is made again. */
        private @Nullable Encoding encodings;

        /** Kept from when a client first falls behind on this row. */
        private @Nullable RowHistory history;

        private Version(Audience clearance) {
            this.clearance = clearance;
        }

        private void renew(int frame) {
            changedAt = frame;
            encodings = null;
        }

        private void update(Change change, int frame) {
            long fields = change.fields() & table.layout().visibleTo(clearance);
            if (fields == 0) {
                return;
            }
            if (history == null && encodings != null && encodings.from >= renewedAt) {
                history = new RowHistory();
            }
            if (history != null) {
                history.add(change, changedAt, frame);
            }
            RowEncoder.step(change, fields, step.clear());
            stepFrom = changedAt;
            renew(frame);
        }

        /** Writes the operation that brings up to date a client who has the row as of an earlier frame. */
        void write(int knownAt, WireOut out) {
            if (knownAt >= changedBefore()) {
                out.raw(step);
                return;
            }
            Encoding known = encodings;
            Encoding fitting = known;
            while (fitting != null && (knownAt < fitting.from || knownAt >= fitting.until)) {
                fitting = fitting.next;
            }
            if (fitting == null) {
                encodings = encode(knownAt, out, known);
            } else {
                out.raw(fitting.bytes);
            }
        }

        void writeWhole(WireOut out) {
            RowEncoder.whole(table, slot, clearance, out);
        }

        private Encoding encode(int knownAt, WireOut out, @Nullable Encoding others) {
            int start = out.size();
            if (knownAt < renewedAt) {
                writeWhole(out);
                return new Encoding(Integer.MIN_VALUE, renewedAt, out.bytesFrom(start), others);
            }
            long fields = 0;
            int from = renewedAt;
            int until = changedAt;
            for (long rest = table.layout().visibleTo(clearance); rest != 0; rest &= rest - 1) {
                int fieldAt = fieldChangedAt[Long.numberOfTrailingZeros(rest)];
                if (fieldAt > knownAt) {
                    fields |= Long.lowestOneBit(rest);
                    until = Math.min(until, fieldAt);
                } else {
                    from = Math.max(from, fieldAt);
                }
            }
            RowHistory.Image image = history == null ? null : history.asOf(knownAt);
            if (image != null) {
                RowEncoder.step(image.change(), fields, out);
                return new Encoding(image.from(), image.until(), out.bytesFrom(start), others);
            }
            RowEncoder.set(table, slot, fields, out);
            return new Encoding(from, until, out.bytesFrom(start), others);
        }

        /** The frame of the change before the last, or of the last if that one renewed the row. */
        private int changedBefore() {
            return Math.max(stepFrom, renewedAt);
        }

        /** The earliest frame since which a client may have lacked a change; never, if it lacks none. */
        int owedSince(int knownAt) {
            if (knownAt >= changedAt) {
                return Integer.MAX_VALUE;
            }
            return knownAt >= changedBefore() ? changedAt : knownAt + 1;
        }
    }
}
