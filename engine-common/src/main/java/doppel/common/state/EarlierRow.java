package doppel.common.state;

/** The values that a row had before its present ones. */
public interface EarlierRow {
    int before(int fieldIndex);
}
