package doppel.client.doom.audio;

import doppel.client.platform.audio.Clip;
import java.util.List;
import java.util.Random;

/** Mixes layers into a clip. The same layers always give the same samples. */
final class Synthesiser {
    static final int RATE = 22_050;

    /** Into the soft limiter. Overdriving it a little makes a sound denser, and so louder, at the same peak. */
    private static final double DRIVE = 1.5;

    private Synthesiser() {}

    static Clip render(List<SoundLayer> layers) {
        double seconds = layers.stream()
                .mapToDouble(layer -> layer.startSeconds() + layer.seconds())
                .max()
                .orElseThrow();
        double[] mix = new double[(int) (seconds * RATE) + 2];
        Random random = new Random(Double.hashCode(seconds));
        for (SoundLayer layer : layers) {
            add(layer, new Oscillator(layer, random).render(), mix);
        }
        short[] samples = new short[mix.length];
        for (int index = 0; index < mix.length; index++) {
            samples[index] = (short) (Math.tanh(DRIVE * mix[index]) * Short.MAX_VALUE);
        }
        return new Clip(samples, RATE);
    }

    /** Scales a layer by its own peak, so that its gain means the same for every instrument and frequency. */
    private static void add(SoundLayer layer, double[] samples, double[] mix) {
        double peak = Double.MIN_NORMAL;
        for (int index = 0; index < samples.length; index++) {
            samples[index] *= layer.instrument().level(index / (double) RATE, layer.seconds());
            peak = Math.max(peak, Math.abs(samples[index]));
        }
        int start = (int) (layer.startSeconds() * RATE);
        for (int index = 0; index < samples.length; index++) {
            mix[start + index] += samples[index] / peak * layer.gain();
        }
    }
}
