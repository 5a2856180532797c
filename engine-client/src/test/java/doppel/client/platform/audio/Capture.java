package doppel.client.platform.audio;

import java.util.Arrays;

/** Stereo samples, and measures of them. Levels are root mean squares, where full scale is 1. */
public record Capture(short[] samples, int rate) {
    public static Capture of(Loopback speakers, double seconds) {
        short[] samples = new short[2 * (int) (seconds * Loopback.RATE)];
        speakers.render(samples);
        return new Capture(samples, Loopback.RATE);
    }

    /** Up to so many seconds of a track. */
    public static Capture of(Track track, double seconds) {
        short[] samples = new short[2 * (int) (seconds * track.rate())];
        int length = 0;
        int count;
        do {
            short[] block = new short[Math.min(8192, samples.length - length)];
            count = track.read(block);
            System.arraycopy(block, 0, samples, length, count);
            length += count;
        } while (count > 0 && length < samples.length);
        return new Capture(Arrays.copyOf(samples, length), track.rate());
    }

    public static Capture of(Clip clip) {
        short[] samples = new short[2 * clip.samples().length];
        for (int index = 0; index < samples.length; index++) {
            samples[index] = clip.samples()[index / 2];
        }
        return new Capture(samples, clip.rate());
    }

    /** A sine wave at half of full scale. */
    public static Clip tone(double hertz, double seconds) {
        short[] samples = new short[(int) (seconds * Loopback.RATE)];
        for (int index = 0; index < samples.length; index++) {
            samples[index] = (short) (16_384 * Math.sin(2 * Math.PI * hertz * index / Loopback.RATE));
        }
        return new Clip(samples, Loopback.RATE);
    }

    public double seconds() {
        return samples.length / 2.0 / rate;
    }

    public Capture between(double fromSeconds, double toSeconds) {
        return new Capture(
                Arrays.copyOfRange(samples, 2 * (int) (fromSeconds * rate), 2 * (int) (toSeconds * rate)), rate);
    }

    public double left() {
        return level(0);
    }

    public double right() {
        return level(1);
    }

    public double level() {
        return Math.hypot(left(), right()) / Math.sqrt(2);
    }

    private double level(int channel) {
        double sum = 0;
        for (int index = channel; index < samples.length; index += 2) {
            sum += Math.pow(samples[index] / 32_768.0, 2);
        }
        return Math.sqrt(sum / (samples.length / 2.0));
    }

    /** The amplitude of one frequency in the mean of both channels. */
    public double amplitudeAt(double hertz) {
        double cosines = 0;
        double sines = 0;
        int frames = samples.length / 2;
        for (int frame = 0; frame < frames; frame++) {
            double sample = (samples[2 * frame] + samples[2 * frame + 1]) / 65_536.0;
            cosines += sample * Math.cos(2 * Math.PI * hertz * frame / rate);
            sines += sample * Math.sin(2 * Math.PI * hertz * frame / rate);
        }
        return 2 * Math.hypot(cosines, sines) / frames;
    }
}
