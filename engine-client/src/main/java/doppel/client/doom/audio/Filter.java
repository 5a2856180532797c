package doppel.client.doom.audio;

/** A resonant two-pole filter whose frequency can glide: a state-variable filter with trapezoidal integrators. */
final class Filter {
    private final double damping;
    private double step;
    private double bandState;
    private double lowState;
    private double band;

    Filter(double resonance) {
        damping = 1 / resonance;
    }

    void tune(double hertz) {
        step = Math.tan(Math.PI * Math.min(hertz / Synthesiser.RATE, 0.45));
    }

    double lowPass(double input) {
        band = (bandState + step * (input - lowState)) / (1 + step * (step + damping));
        double low = lowState + step * band;
        bandState = 2 * band - bandState;
        lowState = 2 * low - lowState;
        return low;
    }

    double bandPass(double input) {
        lowPass(input);
        return band * damping;
    }
}
