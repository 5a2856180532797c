package doppel.common.link;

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
    public static final Faults NONE = lag(0, 0);

    public static Faults lag(int lagMillis, int jitterMillis) {
        return new Faults(lagMillis, jitterMillis, 0, 0, 0);
    }
}
