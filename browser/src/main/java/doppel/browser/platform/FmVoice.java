package doppel.browser.platform;

/** One note that is sounding. */
final class FmVoice {
    private static final int SINE_BITS = 12;
    private static final float[] SINE = sine();
    /** A phase is an int, which wraps at a whole turn. */
    private static final double TURN = 0x1p32;

    private static final double RELEASE_SECONDS = 0.06;
    private static final double INAUDIBLE = 0.001;

    final int channel;
    final int key;
    private final FmTimbre timbre;
    private final double loudness;
    private boolean rising = true;
    private boolean released;
    private double level;
    private int phase;
    private int bendingPhase;
    private int noise;

    FmVoice(int channel, int key, int velocity, FmTimbre timbre) {
        this.channel = channel;
        this.key = key;
        this.timbre = timbre;
        loudness = velocity * velocity / (127.0 * 127);
        noise = key;
    }

    private static float[] sine() {
        float[] table = new float[1 << SINE_BITS];
        for (int at = 0; at < table.length; at++) {
            table[at] = (float) Math.sin(2 * Math.PI * at / table.length);
        }
        return table;
    }

    /** A drum rings out whatever its key does. */
    void release() {
        released = timbre.hertz() == 0;
    }

    boolean isOver() {
        return !rising && level < INAUDIBLE;
    }

    /** Adds a short stretch to a stereo mix, up to an index. */
    void addTo(float[] mix, int end, double bendSemitones, double leftGain, double rightGain) {
        double before = level;
        advance(end / 2.0 / FmTrack.RATE);
        double hertz = timbre.hertz() > 0
                ? timbre.hertz() * (1 + level / 2)
                : 440 * Math.pow(2, (key + bendSemitones - 69) / 12);
        int step = (int) (long) (hertz / FmTrack.RATE * TURN);
        int bendingStep = (int) (long) (hertz * timbre.ratio() / FmTrack.RATE * TURN);
        // A note grows duller as it fades.
        float depth = (float) (timbre.depth() * (0.4 + 0.6 * level) * (1 << SINE_BITS));
        float hiss = (float) (timbre.noise() / TURN);
        float tone = (float) (1 - timbre.noise());
        float gain = (float) (before * loudness);
        float slope = (float) ((level - before) * loudness * 2 / end);
        float left = (float) leftGain;
        float right = (float) rightGain;
        for (int at = 0; at < end; at += 2) {
            phase += step;
            bendingPhase += bendingStep;
            noise = noise * 1_664_525 + 1_013_904_223;
            int bent = (phase >>> (Integer.SIZE - SINE_BITS))
                    + (int) (depth * SINE[bendingPhase >>> (Integer.SIZE - SINE_BITS)]);
            float sample = (tone * SINE[bent & (SINE.length - 1)] + hiss * (float) noise) * gain;
            gain += slope;
            mix[at] += sample * left;
            mix[at + 1] += sample * right;
        }
    }

    private void advance(double seconds) {
        if (rising) {
            level = Math.min(1, level + seconds / timbre.attackSeconds());
            rising = level < 1 && !released;
        } else {
            double rest = released ? 0 : timbre.sustain();
            level = rest + (level - rest) * Math.exp(-seconds / (released ? RELEASE_SECONDS : timbre.decaySeconds()));
        }
    }
}
