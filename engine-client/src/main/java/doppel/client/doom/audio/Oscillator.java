package doppel.client.doom.audio;

import java.util.Random;

/** Makes the samples of one layer, before its envelope. */
final class Oscillator {
    private static final double TURN = 2 * Math.PI;

    /** The modes of a free bar, as multiples of its lowest. */
    private static final double[] BAR_MODES = {1, 2.76, 5.4, 8.93};

    private static final double[] HARMONICS = {1, 2, 3, 4};

    /** Frequencies follow their glide this often, which is smooth to the ear and spares most of the arithmetic. */
    private static final int SAMPLES_PER_TUNING = 16;

    private final SoundLayer layer;
    private final Random random;
    private final Filter filter = new Filter(1.3);
    private final VoiceFilter throat;
    private double hertz;
    private double phase;

    Oscillator(SoundLayer layer, Random random) {
        this.layer = layer;
        this.random = random;
        this.throat = switch (layer.instrument()) {
            case GROWL -> new VoiceFilter(layer.vowels(), 1.45, 0.8, random);
            case SHRIEK -> new VoiceFilter(layer.vowels(), 0.8, 0.55, random);
            default -> new VoiceFilter(layer.vowels(), 1, 0.25, random);
        };
    }

    double[] render() {
        double[] samples = new double[(int) (layer.seconds() * Synthesiser.RATE)];
        for (int index = 0; index < samples.length; index++) {
            double progress = index / (double) samples.length;
            if (index % SAMPLES_PER_TUNING == 0) {
                tune(progress);
            }
            phase += hertz / Synthesiser.RATE;
            samples[index] = next(progress);
        }
        return samples;
    }

    private void tune(double progress) {
        hertz = layer.hertzAt(progress);
        filter.tune(layer.instrument() == Instrument.MOTOR ? 14 * hertz : hertz);
        if (!layer.vowels().isEmpty()) {
            throat.shape(progress);
        }
    }

    private double next(double progress) {
        return switch (layer.instrument()) {
            case BLAST -> filter.lowPass(noise());
            case CLACK, WHOOSH -> filter.bandPass(noise());
            case THUMP -> Math.sin(TURN * phase);
            case RING -> partials(BAR_MODES, progress);
            case CHIME -> partials(HARMONICS, progress);
            case MOTOR -> filter.lowPass(sawtooth(phase) + 0.6 * sawtooth(phase * 0.503) + noise() * sawtooth(phase));
            case ZAP, HUM -> Math.sin(TURN * phase + (3 - 2 * progress) * Math.sin(TURN * phase * 1.41));
            case VOICE, GROWL, SHRIEK -> throat.next(hertz);
        };
    }

    /** Higher partials are weaker and die sooner. */
    private double partials(double[] multiples, double progress) {
        double sum = 0;
        double strength = 1;
        for (double multiple : multiples) {
            if (multiple * hertz < Synthesiser.RATE / 2.0) {
                sum += strength * Math.sin(TURN * phase * multiple);
            }
            strength *= 0.65 * (1 - progress);
        }
        return sum;
    }

    private double noise() {
        return random.nextDouble(-1, 1);
    }

    private static double sawtooth(double phase) {
        return 1 - 2 * (phase - Math.floor(phase));
    }
}
