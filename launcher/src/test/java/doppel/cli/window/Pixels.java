package doppel.cli.window;

import doppel.client.platform.gl.Image;
import java.util.stream.IntStream;

/** Compares pictures. */
final class Pixels {
    private Pixels() {}

    /** The share of the pixels in the middle fifth of the view, each way, that are clearly not alike. */
    static double changeInTheMiddle(Image first, Image second) {
        int steps = 40;
        return IntStream.range(0, steps * steps)
                        .filter(at -> {
                            double x = 0.4 + 0.2 * (at % steps) / steps;
                            double y = 0.32 + 0.2 * Math.floorDiv(at, steps) / steps;
                            return difference(sample(first, x, y), sample(second, x, y)) > 24;
                        })
                        .count()
                / (double) (steps * steps);
    }

    private static int sample(Image image, double x, double y) {
        return image.rgb((int) (x * image.width()), (int) (y * image.height()));
    }

    private static int difference(int first, int second) {
        return IntStream.of(0, 8, 16)
                .map(shift -> Math.abs((first >> shift & 0xFF) - (second >> shift & 0xFF)))
                .sum();
    }
}
