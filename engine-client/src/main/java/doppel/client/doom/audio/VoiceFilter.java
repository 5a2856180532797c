package doppel.client.doom.audio;

import java.util.Random;

/** A voice: an unsteady buzz and some breath, shaped by the three resonances that make a vowel. */
final class VoiceFilter {
    private static final String VOWELS = "aeiou";

    /** An adult's first three formants for each vowel, in hertz. */
    private static final double[][] FORMANTS = {
        {730, 1090, 2440}, {530, 1840, 2480}, {290, 2250, 3000}, {550, 850, 2410}, {320, 850, 2240}
    };

    private static final double[] STRENGTHS = {1, 0.9, 0.6};

    private final String vowels;
    private final double size;
    private final double roughness;
    private final Random random;
    private final Filter[] resonances = {new Filter(5), new Filter(7), new Filter(8)};
    private double phase;
    private double detuning = 1;
    private double force = 1;
    private boolean oddPulse;

    /** The size is against a human's, and roughness runs from 0 to 1. */
    VoiceFilter(String vowels, double size, double roughness, Random random) {
        this.vowels = vowels;
        this.size = size;
        this.roughness = roughness;
        this.random = random;
    }

    /** Moves the mouth to where it is at a fraction of the way through its vowels. */
    void shape(double progress) {
        double place = progress * (vowels.length() - 1);
        int index = (int) place;
        double[] from = FORMANTS[VOWELS.indexOf(vowels.charAt(index))];
        double[] to = FORMANTS[VOWELS.indexOf(vowels.charAt(Math.min(index + 1, vowels.length() - 1)))];
        for (int formant = 0; formant < resonances.length; formant++) {
            resonances[formant].tune((from[formant] + (to[formant] - from[formant]) * (place - index)) / size);
        }
    }

    double next(double hertz) {
        phase += hertz * detuning / Synthesiser.RATE;
        if (phase >= 1) {
            // Pulses that differ in length, and alternate in force, are what the ear takes for a growl.
            phase -= 1;
            oddPulse = !oddPulse;
            detuning = 1 + roughness * random.nextDouble(-0.2, 0.2);
            force = 1 - roughness * (oddPulse ? 0.6 : 0.3 * random.nextDouble());
        }
        double breath = roughness * random.nextDouble(-1, 1) * (1 - phase);
        double source = force * (1 - 2 * phase) + breath;
        double sum = 0;
        for (int formant = 0; formant < resonances.length; formant++) {
            sum += STRENGTHS[formant] * resonances[formant].bandPass(source);
        }
        return sum;
    }
}
