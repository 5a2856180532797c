package doppel.common.state;

import doppel.common.Internal;

/**
 * One column of a table, or one value of an event or a command. A field that a stream lacks reads as zero.
 *
 * @param target for a reference, the table that it points into; otherwise empty
 */
public record Field(int index, String name, FieldType type, Audience audience, String target) {
    @Internal
    public Field {}

    @Internal
    public long bit() {
        return 1L << index;
    }
}
