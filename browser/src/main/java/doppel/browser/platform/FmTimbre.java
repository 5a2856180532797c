package doppel.browser.platform;

/**
 * How a note sounds: a sine whose phase another one bends.
 *
 * @param ratio the bending sine's pitch over the note's
 * @param depth how far it bends, in turns
 * @param sustain the share of the level that is left once the note has decayed
 * @param noise the share of the sound that is noise
 * @param hertz a drum's own pitch; 0 for an instrument, which has its note's
 */
record FmTimbre(
        double ratio,
        double depth,
        double attackSeconds,
        double decaySeconds,
        double sustain,
        double noise,
        double hertz) {
    /** One for each of General MIDI's sixteen families of eight programs. */
    private static final FmTimbre[] FAMILIES = {
        instrument(1, 0.25, 0.003, 0.9, 0), // piano
        instrument(3.5, 0.2, 0.002, 0.5, 0), // chromatic percussion
        instrument(2, 0.15, 0.01, 0.2, 0.8), // organ
        instrument(1, 0.6, 0.004, 0.8, 0.35), // guitar
        instrument(1, 0.3, 0.004, 0.4, 0.4), // bass
        instrument(1, 0.3, 0.06, 0.5, 0.8), // strings
        instrument(1, 0.2, 0.1, 0.5, 0.8), // ensemble
        instrument(1, 0.45, 0.03, 0.3, 0.7), // brass
        instrument(2, 0.3, 0.02, 0.3, 0.7), // reed
        instrument(1, 0.08, 0.04, 0.3, 0.8), // pipe
        instrument(2, 0.4, 0.005, 0.3, 0.7), // synth lead
        instrument(1, 0.15, 0.25, 1, 0.8), // synth pad
        instrument(1.5, 0.25, 0.08, 1, 0.4), // synth effects
        instrument(3, 0.25, 0.003, 0.5, 0.1), // ethnic
        instrument(1.4, 0.3, 0.002, 0.2, 0), // percussive
        new FmTimbre(1.4, 0.5, 0.1, 0.6, 0, 0.6, 0) // sound effects
    };

    private static FmTimbre instrument(double ratio, double depth, double attack, double decay, double sustain) {
        return new FmTimbre(ratio, depth, attack, decay, sustain, 0, 0);
    }

    static FmTimbre ofProgram(int program) {
        return FAMILIES[program / 8];
    }

    /** By General MIDI's map of keys. */
    static FmTimbre ofDrum(int key) {
        return switch (key) {
            case 35, 36 -> drum(55, 0.09, 0.03); // bass drums
            case 37, 38, 39, 40 -> drum(190, 0.07, 0.65); // snares and the clap
            case 41, 43, 45, 47, 48, 50 -> drum(80 + 12 * (key - 41), 0.13, 0.1); // toms
            case 42, 44 -> drum(6000, 0.02, 0.9); // closed hi-hats
            case 46, 51, 53, 59 -> drum(5000, 0.12, 0.85); // the open one, and ride cymbals
            case 49, 52, 55, 57 -> drum(4000, 0.35, 0.9); // crash cymbals
            default -> drum(8 * key, 0.04, 0.3);
        };
    }

    private static FmTimbre drum(double hertz, double decay, double noise) {
        return new FmTimbre(1.4, 0.12, 0.001, decay, 0, noise, hertz);
    }
}
