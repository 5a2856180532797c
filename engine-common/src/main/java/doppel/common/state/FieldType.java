package doppel.common.state;

/** What a field's {@code int} means, which decides its encoding and how tools print it. Ordinals go on the wire. */
public enum FieldType {
    INTEGER,
    /** 16.16 fixed point. Whole units and sixteenths encode shortest. */
    LENGTH,
    /** A binary angle. The fewer high bits it uses, the shorter it encodes. */
    ANGLE,
    FLAGS,
    /** A row, as {@link Reference} packs it. */
    REFERENCE,
    /** A string, interned by the world. Its number means nothing in another world. */
    TEXT
}
