package doppel.server.replication;

/**
 * How many bytes a second a client's link takes without a queue. While a queue grows the link is never idle, so what it
 * delivers then is its capacity. A stall looks different, as its delay is longest at first, and so does jitter, whose
 * delay keeps falling back. A link that has shown no growing queue has no limit.
 */
final class LinkRate {
    private static final double MIN_BYTES_PER_SECOND = 2000;

    /** A delay beyond the best round trip that counts as a queue, on a link with no jitter. */
    private static final double QUEUE_SECONDS = 0.06;

    /** Jitter raises that by so many times the mean fall of the delay from one sample to the next. */
    private static final double FALL_MARGIN = 10;

    private static final double MAX_FALL_SECONDS = 0.03;
    private static final double FALL_SMOOTHING = 32;

    /** A spell is a run of samples that all met a queue. It must be long enough to measure, and is soon out of date. */
    private static final double MIN_SPELL_SECONDS = 0.25;

    private static final double MAX_SPELL_SECONDS = 2;
    private static final int MIN_SPELL_SAMPLES = 4;
    private static final double STALL_SECONDS = 0.5;

    /** The share of a capacity that is used at first. */
    private static final double HEADROOM = 0.9;

    /** The time in which a limit that meets no queue doubles: longer where bad news takes longer to come. */
    private static final double DOUBLING_SECONDS = 3;

    private static final double DOUBLING_ROUND_TRIPS = 8;

    /** Time in which under half of the limit was used proves little, and counts so much. */
    private static final double IDLE_WEIGHT = 0.125;

    private static final double DRAIN_SECONDS = 0.5;
    private static final double MIN_SHARE_WHILE_DRAINING = 1.0 / 3;

    private double capacity = Double.POSITIVE_INFINITY;
    private double doublingSeconds = DOUBLING_SECONDS;
    private double calmSeconds;

    /** What is reckoned to wait in the link now. Samples tell of it only a round trip later. */
    private double queuedBytes;

    private long lastNanos;
    private double lastDelay;
    private double meanFall = MAX_FALL_SECONDS / 4;
    private int spellSamples;
    private int spellBytes;
    private long spellNanos;
    private double spellDelay;

    /**
     * Takes a sample from an acknowledgement.
     *
     * @param bytes how many more it acknowledges than the last
     * @param nanos when it would have come, had the client answered at once
     */
    void delivered(int bytes, long nanos, long roundTripNanos, long bestRoundTripNanos, int unacknowledgedBytes) {
        double delay = (roundTripNanos - bestRoundTripNanos) / 1e9;
        double threshold = QUEUE_SECONDS + FALL_MARGIN * meanFall;
        double spellSeconds = (nanos - spellNanos) / 1e9;
        boolean stalled = (nanos - lastNanos) / 1e9 > STALL_SECONDS;
        meanFall += (Math.max(0, Math.min(MAX_FALL_SECONDS, lastDelay - delay)) - meanFall) / FALL_SMOOTHING;
        lastNanos = nanos;
        lastDelay = delay;
        if (delay < threshold) {
            spellSamples = 0;
        } else if (spellSamples == 0 || stalled || spellSeconds > MAX_SPELL_SECONDS) {
            startSpell();
        } else {
            spellBytes += bytes;
            if (++spellSamples >= MIN_SPELL_SAMPLES
                    && spellSeconds >= MIN_SPELL_SECONDS
                    && delay - spellDelay > threshold / 2) {
                backOff(spellBytes / spellSeconds, bestRoundTripNanos / 1e9, unacknowledgedBytes);
                startSpell();
            }
        }
    }

    private void startSpell() {
        spellSamples = 1;
        spellBytes = 0;
        spellNanos = lastNanos;
        spellDelay = lastDelay;
    }

    private void backOff(double bytesPerSecond, double roundTripSeconds, int unacknowledgedBytes) {
        capacity = Math.max(MIN_BYTES_PER_SECOND, bytesPerSecond);
        doublingSeconds = DOUBLING_SECONDS + DOUBLING_ROUND_TRIPS * roundTripSeconds;
        calmSeconds = 0;
        queuedBytes = Math.max(0, unacknowledgedBytes - capacity * roundTripSeconds);
    }

    /** Lets one frame's time pass, in which so many bytes were sent. */
    void advance(double seconds, int sentBytes, int unacknowledgedBytes) {
        double carried = limit() * seconds;
        queuedBytes = Math.max(0, Math.min(unacknowledgedBytes, queuedBytes + sentBytes - carried));
        calmSeconds += sentBytes > carried / 2 ? seconds : IDLE_WEIGHT * seconds;
    }

    /** What to send now, which leaves room for a queue to drain. It may be infinite. */
    double bytesPerSecond() {
        return Math.max(MIN_SHARE_WHILE_DRAINING * limit(), limit() - queuedBytes / DRAIN_SECONDS);
    }

    /** A cubic stays long near the capacity last seen, and then soon finds a link that has become much better. */
    private double limit() {
        double calm = calmSeconds / doublingSeconds;
        return HEADROOM * capacity * (1 + calm * calm * calm);
    }
}
