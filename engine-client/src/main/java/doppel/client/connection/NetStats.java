package doppel.client.connection;

import doppel.common.Internal;

/**
 * A connection's running totals.
 *
 * @param corrections acknowledgements that differed from the prediction
 * @param longestGapMillis the longest wait between two frames
 * @param mends new baselines asked for because the mirror failed an audit
 * @param migrations how often the game has changed hosts
 */
public record NetStats(
        long bytesDown,
        long bytesUp,
        long frames,
        long commands,
        long corrections,
        long longestGapMillis,
        int mends,
        int migrations) {
    @Internal
    public NetStats {}
}
