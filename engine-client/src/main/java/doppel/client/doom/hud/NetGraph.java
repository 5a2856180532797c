package doppel.client.doom.hud;

import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Colours;
import doppel.client.platform.canvas.Text;
import doppel.client.platform.widget.Theme;

/** The last ten seconds of the link: round trip, bytes each way, corrections, and the age of the latest update. */
public final class NetGraph {
    private static final int SAMPLES = 100;
    private static final long SAMPLE_NANOS = 100_000_000;
    private static final float WIDTH = 216;
    private static final float ROW = 38;

    /** One measure. A count is charted as its rate, averaged over a second for the figure. */
    private static final class Series {
        private final float[] values = new float[SAMPLES];
        private final String label;
        private final String unit;
        private final float leastScale;
        private final int colour;
        private long lastCount = -1;

        Series(String label, String unit, float leastScale, int colour) {
            this.label = label;
            this.unit = unit;
            this.leastScale = leastScale;
            this.colour = colour;
        }

        void add(float value) {
            System.arraycopy(values, 1, values, 0, SAMPLES - 1);
            values[SAMPLES - 1] = value;
        }

        void addCount(long count, long elapsedNanos) {
            add(lastCount < 0 ? 0 : Math.max(0, count - lastCount) * 1e9f / elapsedNanos);
            lastCount = count;
        }

        int figure() {
            int averaged = lastCount < 0 ? 1 : 10;
            float sum = 0;
            for (int index = SAMPLES - averaged; index < SAMPLES; index++) {
                sum += values[index];
            }
            return Math.round(sum / averaged);
        }
    }

    private final Series roundTrip = new Series("Round trip", " ms", 100, Theme.GOOD);
    private final Series down = new Series("Down", " B/s", 2000, 0xFF6FA8FF);
    private final Series up = new Series("Up", " B/s", 2000, 0xFFB58CFF);
    private final Series corrections = new Series("Corrections", "/s", 20, Theme.BAD);
    private final Series age = new Series("Update age", " ms", 300, Theme.ACCENT);
    private final Series[] all = {roundTrip, down, up, corrections, age};
    private final StringBuilder text = new StringBuilder();
    private long sampledNanos;

    public boolean isDue(long nanos) {
        return Math.abs(nanos - sampledNanos) >= SAMPLE_NANOS;
    }

    /** Bytes and corrections are totals so far. */
    public void sample(long nanos, int roundTripMillis, long bytesDown, long bytesUp, long corrected, int ageMillis) {
        long elapsed = nanos - sampledNanos;
        sampledNanos = nanos;
        roundTrip.add(roundTripMillis);
        down.addCount(bytesDown, elapsed);
        up.addCount(bytesUp, elapsed);
        corrections.addCount(corrected, elapsed);
        age.add(ageMillis);
    }

    public void draw(Canvas canvas) {
        float x = canvas.width() - WIDTH - 6;
        float y = (canvas.height() - all.length * ROW) / 2;
        canvas.fill(x, y - 4, WIDTH, all.length * ROW + 8, Colours.faded(Theme.PANEL, 0.85));
        for (Series series : all) {
            canvas.text(series.label, x + 8, y, Theme.SMALL, Theme.MUTED);
            Text.reuse(text).append(series.figure()).append(series.unit);
            Text.right(canvas, text, x + WIDTH - 8, y, Theme.SMALL, Theme.TEXT);
            drawBars(canvas, series, x + 8, y + ROW - 8);
            y += ROW;
        }
    }

    private static void drawBars(Canvas canvas, Series series, float x, float baseline) {
        float scale = series.leastScale;
        for (float value : series.values) {
            scale = Math.max(scale, value);
        }
        canvas.fill(x, baseline - 1, 2 * SAMPLES, 1, Colours.faded(series.colour, 0.4));
        for (int index = 0; index < SAMPLES; index++) {
            float height = series.values[index] / scale * 15;
            canvas.fill(x + 2 * index, baseline - height, 2, height, series.colour);
        }
    }
}
