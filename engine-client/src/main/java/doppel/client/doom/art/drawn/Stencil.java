package doppel.client.doom.art.drawn;

import doppel.client.doom.art.drawn.Words.Pair;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The pixels of a sheet that one line of a recipe works on. */
final class Stencil {
    /** Is given a pixel, and its place. */
    interface Visitor {
        void visit(int pixel, int x, int y);
    }

    interface Filter {
        boolean keeps(int x, int y);
    }

    private final Sheet sheet;
    private final BitSet pixels = new BitSet();

    Stencil(Sheet sheet) {
        this.sheet = sheet;
    }

    /** Reads a shape's arguments from the line. */
    static Stencil read(String shape, Words line, Sheet sheet, PixelFonts fonts) {
        Stencil stencil = new Stencil(sheet);
        switch (shape) {
            case "all" -> stencil.pixels.set(0, sheet.width() * sheet.height());
            case "box" -> stencil.addBox(line.pair(), line.pair());
            case "disc" -> stencil.addDisc(line.pair(), line.pair());
            case "polygon" -> stencil.addPolygon(points(line));
            case "path" -> stencil.addPath(points(line));
            case "ridge" -> stencil.addRidge(line.whole(), line.whole(), line.whole());
            case "text" -> {
                Pair corner = line.pair();
                fonts.font(line.next()).write(line.next().replace('_', ' '), stencil, corner.x(), corner.y());
            }
            default -> throw line.error("there is no shape called \"" + shape + "\"");
        }
        return stencil;
    }

    private static List<Pair> points(Words line) {
        List<Pair> points = new ArrayList<>();
        while (line.nextIsNumber()) {
            points.add(line.pair());
        }
        return points;
    }

    void add(int x, int y) {
        pixels.set(sheet.pixel(x, y));
    }

    boolean has(int x, int y) {
        return pixels.get(sheet.pixel(x, y));
    }

    void forEach(Visitor visitor) {
        int width = sheet.width();
        for (int pixel = pixels.nextSetBit(0); pixel >= 0; pixel = pixels.nextSetBit(pixel + 1)) {
            visitor.visit(pixel, pixel % width, pixel / width);
        }
    }

    int top() {
        return pixels.nextSetBit(0) / sheet.width();
    }

    int bottom() {
        return (pixels.length() - 1) / sheet.width();
    }

    /** Adds copies of the shape, each a step further, until there are {@code count}. */
    void repeat(int count, Pair step) {
        Stencil original = new Stencil(sheet);
        original.pixels.or(pixels);
        original.forEach((pixel, x, y) -> {
            for (int copy = 1; copy < count; copy++) {
                add(x + copy * step.x(), y + copy * step.y());
            }
        });
    }

    /** Adds the shape's reflection in the sheet's upright middle line. */
    void mirror() {
        forEach((pixel, x, y) -> add(sheet.width() - 1 - x, y));
    }

    void keep(Filter wanted) {
        forEach((pixel, x, y) -> pixels.set(pixel, wanted.keeps(x, y)));
    }

    private void addBox(Pair corner, Pair size) {
        for (int y = 0; y < size.y(); y++) {
            for (int x = 0; x < size.x(); x++) {
                add(corner.x() + x, corner.y() + y);
            }
        }
    }

    private void addDisc(Pair centre, Pair radius) {
        for (int y = -radius.y(); y < radius.y(); y++) {
            for (int x = -radius.x(); x < radius.x(); x++) {
                float across = (x + 0.5f) / radius.x();
                float down = (y + 0.5f) / radius.y();
                if (across * across + down * down <= 1) {
                    add(centre.x() + x, centre.y() + y);
                }
            }
        }
    }

    private void addPolygon(List<Pair> corners) {
        for (int y = 0; y < sheet.height(); y++) {
            Pair from = corners.get(corners.size() - 1);
            for (Pair to : corners) {
                if ((from.y() > y) != (to.y() > y)) {
                    int x = Math.round(from.x() + (y + 0.5f - from.y()) * (to.x() - from.x()) / (to.y() - from.y()));
                    pixels.flip(y * sheet.width(), y * sheet.width() + Math.max(0, Math.min(sheet.width(), x)));
                }
                from = to;
            }
        }
    }

    private void addPath(List<Pair> points) {
        for (int i = 1; i < points.size(); i++) {
            Pair from = points.get(i - 1);
            int dx = points.get(i).x() - from.x();
            int dy = points.get(i).y() - from.y();
            int steps = Math.max(1, Math.max(Math.abs(dx), Math.abs(dy)));
            for (int step = 0; step <= steps; step++) {
                add(from.x() + Math.round(dx * step / (float) steps), from.y() + Math.round(dy * step / (float) steps));
            }
        }
    }

    /** Everything under a skyline of about that many peaks, whose valleys lie on the base row. */
    private void addRidge(int base, int height, int peaks) {
        for (int x = 0; x < sheet.width(); x++) {
            float rise = 0;
            for (int octave = 1; octave <= 16; octave *= 2) {
                float along = (float) x * peaks * octave / sheet.width();
                rise += (1 - Math.abs(ValueNoise.tiling(along, 0, peaks * octave, 1, base + octave))) / octave / 2;
            }
            for (int y = Math.max(0, base - Math.round(rise * rise * height)); y < sheet.height(); y++) {
                add(x, y);
            }
        }
    }
}
