package doppel.tools.doom;

import doppel.common.doom.map.Bounds;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Line;
import doppel.common.math.Fixed;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** One map from above: the longer players stayed somewhere the brighter it is, and a cross marks each death. */
final class HeatMap {
    private static final int LONG_SIDE = 1200;
    private static final int MARGIN = 24;
    private static final int PIXELS_PER_CELL = 3;
    private static final int BLUR_PASSES = 3;
    private static final double CROSS_ARM = 3.5;

    /** The share of the visited cells that are short of the brightest colour, so that one camper does not dim the rest. */
    private static final double UNSATURATED = 0.995;

    private static final int[] RAMP = {0x101014, 0x32146E, 0x9C2468, 0xEE6424, 0xFCD040, 0xFFFFE0};
    private static final Color WALL = new Color(0xE0DCD4);
    private static final Color STEP = new Color(0x58E0DCD4, true);
    private static final Color DEATH = new Color(0x50F0FF);

    private final Bounds bounds;
    private final double pixelsPerLength;
    private final int columns;
    private final int rows;
    private final float[] stays;
    private final Path2D walls = new Path2D.Float();
    private final Path2D steps = new Path2D.Float();
    private final Path2D deaths = new Path2D.Float();
    private long tics;

    HeatMap(Level level) {
        bounds = level.geometry().bounds();
        double spanX = Math.max(Fixed.ONE, (double) bounds.maxX() - bounds.minX());
        double spanY = Math.max(Fixed.ONE, (double) bounds.maxY() - bounds.minY());
        pixelsPerLength = (LONG_SIDE - 2 * MARGIN) / Math.max(spanX, spanY);
        columns = (int) Math.round((spanX * pixelsPerLength + 2 * MARGIN) / PIXELS_PER_CELL);
        rows = (int) Math.round((spanY * pixelsPerLength + 2 * MARGIN) / PIXELS_PER_CELL);
        stays = new float[columns * rows];
        for (Line line : level.lines()) {
            (line.backSector() == null ? walls : steps)
                    .append(new Line2D.Double(left(line.x1()), top(line.y1()), left(line.x2()), top(line.y2())), false);
        }
    }

    private double left(int x) {
        return MARGIN + ((double) x - bounds.minX()) * pixelsPerLength;
    }

    private double top(int y) {
        return MARGIN + ((double) bounds.maxY() - y) * pixelsPerLength;
    }

    void addStay(int x, int y, int stayTics) {
        int column = (int) (left(x) / PIXELS_PER_CELL);
        int row = (int) (top(y) / PIXELS_PER_CELL);
        if (column >= 0 && column < columns && row >= 0 && row < rows) {
            stays[row * columns + column] += stayTics;
            tics += stayTics;
        }
    }

    void addDeath(int x, int y) {
        for (double slope : new double[] {CROSS_ARM, -CROSS_ARM}) {
            deaths.append(
                    new Line2D.Double(left(x) - CROSS_ARM, top(y) - slope, left(x) + CROSS_ARM, top(y) + slope), false);
        }
    }

    /** The time of all players together. */
    long tics() {
        return tics;
    }

    byte[] png() {
        BufferedImage picture =
                new BufferedImage(columns * PIXELS_PER_CELL, rows * PIXELS_PER_CELL, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = picture.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        pen.drawImage(heat(), 0, 0, picture.getWidth(), picture.getHeight(), null);
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        draw(pen, steps, STEP, 0.8f);
        draw(pen, walls, WALL, 1.2f);
        draw(pen, deaths, DEATH, 1.4f);
        pen.dispose();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(picture, "png", out);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }

    private static void draw(Graphics2D pen, Path2D lines, Color colour, float width) {
        pen.setColor(colour);
        pen.setStroke(new BasicStroke(width));
        pen.draw(lines);
    }

    private BufferedImage heat() {
        float[] spread = stays;
        for (int pass = 0; pass < BLUR_PASSES; pass++) {
            spread = blurred(blurred(spread, 1), columns);
        }
        double brightest = brightest(spread);
        BufferedImage heat = new BufferedImage(columns, rows, BufferedImage.TYPE_INT_RGB);
        for (int cell = 0; cell < spread.length; cell++) {
            heat.setRGB(cell % columns, cell / columns, colour(Math.sqrt(Math.min(1, spread[cell] / brightest))));
        }
        return heat;
    }

    /** Averages each cell with the two that are a stride away. The margin keeps rows from bleeding into each other. */
    private static float[] blurred(float[] cells, int stride) {
        float[] blurred = new float[cells.length];
        for (int cell = stride; cell < cells.length - stride; cell++) {
            blurred[cell] = (cells[cell - stride] + cells[cell] + cells[cell + stride]) / 3;
        }
        return blurred;
    }

    private static double brightest(float[] cells) {
        double[] visited = IntStream.range(0, cells.length)
                .mapToDouble(cell -> cells[cell])
                .filter(stay -> stay > 0)
                .sorted()
                .toArray();
        return visited.length == 0 ? 1 : visited[(int) (visited.length * UNSATURATED)];
    }

    private static int colour(double heat) {
        double place = heat * (RAMP.length - 1);
        int lower = Math.min(RAMP.length - 2, (int) place);
        int rgb = 0;
        for (int shift = 0; shift < 24; shift += Byte.SIZE) {
            int from = (RAMP[lower] >> shift) & 0xFF;
            int to = (RAMP[lower + 1] >> shift) & 0xFF;
            rgb |= (int) Math.round(from + (to - from) * (place - lower)) << shift;
        }
        return rgb;
    }
}
