package doppel.common.state;

/**
 * One column of a table, or one value of an event or a command. A field that a stream lacks reads as zero.
 *
 * @param target for a reference, the table that it points into; otherwise empty
 */
public record Field(int index, String name, FieldType type, Audience audience, String target) {
    public long bit() {
        return 1L << index;
    }
}
