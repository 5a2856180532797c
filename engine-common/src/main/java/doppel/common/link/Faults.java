package doppel.common.link;

import doppel.common.Internal;

/**
 * What a bad network does to a TCP connection, on which loss shows as a stall and then a burst.
 *
 * @param lagMillis added to the round trip, half each way
 * @param jitterMillis the most that is added to it at random
 * @param stallMillis how long each stall lasts; 0 for none
 * @param stallEveryMillis the mean time between stalls
 * @param bytesPerSecond the bandwidth each way; 0 for no limit
 */
public record Faults(int lagMillis, int jitterMillis, int stallMillis, int stallEveryMillis, int bytesPerSecond) {
    @Internal
    public Faults {}

    public static final Faults NONE = lag(0, 0);

    public static Faults lag(int lagMillis, int jitterMillis) {
        return new Faults(lagMillis, jitterMillis, 0, 0, 0);
    }

    /** Adds stalls of one length, with a mean time between them. */
    public Faults withStalls(int millis, int everyMillis) {
        return new Faults(lagMillis, jitterMillis, millis, everyMillis, bytesPerSecond);
    }

    public Faults withBytesPerSecond(int bandwidth) {
        return new Faults(lagMillis, jitterMillis, stallMillis, stallEveryMillis, bandwidth);
    }
}
