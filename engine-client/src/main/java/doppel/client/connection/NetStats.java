package doppel.client.connection;

/**
 * A connection's running totals.
 *
 * @param corrections acknowledgements that differed from the prediction
 * @param longestGapMillis the longest wait between two frames of one world
 * @param mends new baselines asked for because the mirror failed an audit
 */
public record NetStats(
        long bytesDown, long bytesUp, long frames, long commands, long corrections, long longestGapMillis, int mends) {}
