package doppel.bench;

import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Draws the 99th percentile of update age against distance as SVG, with ages on a logarithmic axis. */
final class AgePlot {
    private static final int LEFT = 70;
    private static final int TOP = 40;
    private static final int WIDTH = 560;
    private static final int HEIGHT = 260;
    private static final int[] AGES = {0, 1, 3, 10, 35, 100, 350};

    private final StringBuilder svg = new StringBuilder();

    static String draw(UpdateAges withPriority, UpdateAges without) {
        AgePlot plot = new AgePlot();
        plot.add(
                "<svg xmlns='http://www.w3.org/2000/svg' width='660' height='360' font-family='sans-serif' font-size='12'>");
        plot.add("<rect width='660' height='360' fill='white'/>");
        plot.axes();
        plot.line(withPriority, "#0b6bcb", "by distance and age", 0);
        plot.line(without, "#c2410c", "by age alone", 1);
        plot.add("</svg>");
        return plot.svg.toString();
    }

    private void axes() {
        for (int age : AGES) {
            add("<line x1='%d' x2='%d' y1='%.1f' y2='%3$.1f' stroke='#ddd'/>", LEFT, LEFT + WIDTH, y(age));
            add("<text x='%d' y='%.1f' text-anchor='end'>%d</text>", LEFT - 8, y(age) + 4, age);
        }
        for (int band = 0; band < UpdateAges.BANDS.length; band++) {
            String label = band == UpdateAges.BANDS.length - 1 ? "beyond" : Integer.toString(UpdateAges.BANDS[band]);
            add("<text x='%.1f' y='%d' text-anchor='middle'>%s</text>", x(band), TOP + HEIGHT + 20, label);
        }
        add(
                "<text x='%d' y='%d' text-anchor='middle'>distance from the player, up to (map units)</text>",
                LEFT + WIDTH / 2, TOP + HEIGHT + 44);
        add(
                "<text transform='translate(22 %d) rotate(-90)' text-anchor='middle'>update age, p99 (tics)</text>",
                TOP + HEIGHT / 2);
    }

    private void line(UpdateAges ages, String colour, String label, int place) {
        String points = IntStream.range(0, UpdateAges.BANDS.length)
                .filter(ages::hasUpdatesIn)
                .mapToObj(band -> String.format(Locale.ROOT, "%.1f,%.1f", x(band), y(ages.quantile(band, band, 0.99))))
                .collect(Collectors.joining(" "));
        add("<polyline points='%s' fill='none' stroke='%s' stroke-width='2.5'/>", points, colour);
        add("<text x='%d' y='24' fill='%s' font-weight='bold'>%s</text>", LEFT + 190 * place, colour, label);
    }

    private static double x(int band) {
        return LEFT + (band + 0.5) * WIDTH / UpdateAges.BANDS.length;
    }

    private static double y(int age) {
        return TOP + HEIGHT * (1 - Math.min(1, Math.log1p(age) / Math.log1p(AGES[AGES.length - 1])));
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency for one private method.
    private void add(String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values)).append('\n');
    }
}
