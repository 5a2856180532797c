package doppel.client.doom.audio;

/** The kinds of raw sound that a {@link SoundLayer} can be, each with its way of starting and ending. */
enum Instrument {
    /** A burst of noise under a cut-off: a shot, an explosion. */
    BLAST(Envelope.STRUCK),
    /** A burst of noise around a frequency: a latch, a slap, a splash. */
    CLACK(Envelope.STRUCK),
    /** Noise around a frequency that comes and goes: wind, a flame, a swing. */
    WHOOSH(Envelope.SWELLING),
    /** A pure tone that dies away: the weight of a blow. */
    THUMP(Envelope.STRUCK),
    /** Partials out of tune with each other: struck metal. */
    RING(Envelope.STRUCK),
    /** Partials in tune: a signal. */
    CHIME(Envelope.STRUCK),
    /** A muffled, uneven sawtooth: a motor. */
    MOTOR(Envelope.HELD),
    /** A tone modulated by another: energy. */
    ZAP(Envelope.STRUCK),
    /** The same, coming and going. */
    HUM(Envelope.SWELLING),
    /** A human throat. */
    VOICE(Envelope.HELD),
    /** A larger and rougher throat. */
    GROWL(Envelope.HELD),
    /** A smaller and rougher throat. */
    SHRIEK(Envelope.HELD);

    private enum Envelope {
        STRUCK,
        HELD,
        SWELLING
    }

    private final Envelope envelope;

    Instrument(Envelope envelope) {
        this.envelope = envelope;
    }

    /** The level, from 0 to 1, at a time in a layer. It ends at zero, so that nothing clicks. */
    double level(double seconds, double length) {
        double progress = seconds / length;
        return switch (envelope) {
            case STRUCK -> Math.min(1, seconds / 0.002) * Math.exp(-3.5 * progress) * (1 - progress);
            case HELD -> Math.min(1, seconds / 0.025) * Math.min(1, (1 - progress) / 0.35);
            case SWELLING -> Math.sin(Math.PI * progress);
        };
    }
}
