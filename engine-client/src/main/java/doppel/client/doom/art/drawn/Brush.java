package doppel.client.doom.art.drawn;

import doppel.client.doom.art.drawn.Words.Pair;
import java.util.function.Function;

/** What a recipe can do to the pixels under a stencil. */
final class Brush {
    private static final int[] DITHER = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};

    private final Sheet sheet;
    private final Stencil stencil;
    private final Materials materials;

    Brush(Sheet sheet, Stencil stencil, int seed) {
        this.sheet = sheet;
        this.stencil = stencil;
        materials = new Materials(sheet, stencil, seed);
    }

    /** Applies the rest of the line's strokes, in order. */
    void apply(Words line, Function<String, Sheet> drawings) {
        while (line.hasNext()) {
            String stroke = line.next();
            switch (stroke) {
                case "times" -> stencil.repeat(line.whole(), line.pair());
                case "mirrored" -> stencil.mirror();
                case "where" -> {
                    Ramp ramp = line.choice(Ramp.class, line.next());
                    stencil.keep((x, y) -> sheet.ramp(sheet.pixel(x, y)) == ramp);
                }
                case "patches" -> materials.keepPatches(line.pair(), line.percent());
                case "tile" -> tile(drawings.apply(line.next()));
                case "tint" -> {
                    Ramp ramp = line.choice(Ramp.class, line.next());
                    stencil.forEach((pixel, x, y) -> sheet.set(pixel, ramp, sheet.level(pixel)));
                }
                case "shade" -> {
                    float change = line.percent();
                    stencil.forEach((pixel, x, y) -> sheet.shade(pixel, change));
                }
                case "fade" -> fade(line.percent(), line.percent());
                case "bevel" -> bevel(line.percent());
                case "round" -> round(line.percent());
                case "shadow" -> shadow(line.whole(), line.percent());
                case "outline" -> outline(Paint.parse(line.next(), line));
                case "dither" ->
                    stencil.forEach((pixel, x, y) -> sheet.shade(pixel, (DITHER[y % 4 * 4 + x % 4] - 7.5f) / 16 / 15));
                case "grain" -> materials.grain(line.pair(), line.percent());
                case "relief" -> materials.relief(line.pair(), line.percent());
                case "bricks" -> materials.bricks(line.pair(), line.whole(), line.percent());
                case "stones" -> materials.stones(line.pair(), line.percent());
                case "ripples" -> materials.ripples(line.percent(), line.percent());
                case "stripes" -> materials.keepStripes(line.whole());
                default -> {
                    Paint paint = Paint.parse(stroke, line);
                    stencil.forEach((pixel, x, y) -> sheet.set(pixel, paint.ramp(), paint.level()));
                }
            }
        }
    }

    private void tile(Sheet source) {
        stencil.forEach((pixel, x, y) -> {
            int from = source.pixel(x, y);
            sheet.set(pixel, source.ramp(from), source.level(from));
        });
    }

    void fade(float atTop, float atBottom) {
        int top = stencil.top();
        int rows = Math.max(1, stencil.bottom() - top);
        stencil.forEach((pixel, x, y) -> sheet.shade(pixel, atTop + (atBottom - atTop) * (y - top) / rows));
    }

    /** Light comes from the top left, so a positive amount raises the shape and a negative one sinks it. */
    private void bevel(float amount) {
        stencil.forEach((pixel, x, y) -> {
            if (!stencil.has(x, y + 1) || !stencil.has(x + 1, y)) {
                sheet.shade(pixel, -amount);
            } else if (!stencil.has(x, y - 1) || !stencil.has(x - 1, y)) {
                sheet.shade(pixel, amount);
            }
        });
    }

    /** Shades the shape as a pipe, across whichever way it is narrower. */
    private void round(float amount) {
        stencil.forEach((pixel, x, y) -> {
            float left = run(x, y, -1, 0);
            float across = left + run(x, y, 1, 0);
            float above = run(x, y, 0, -1);
            float down = above + run(x, y, 0, 1);
            float part = across < down ? left / across : above / down;
            sheet.shade(pixel, amount * (1 - 4 * Math.abs(part - 0.35f)));
        });
    }

    private float run(int x, int y, int dx, int dy) {
        int length = 1;
        while (length < 32 && stencil.has(x + length * dx, y + length * dy)) {
            length++;
        }
        return length - 0.5f;
    }

    private void shadow(int reach, float amount) {
        stencil.forEach((pixel, x, y) -> {
            if (!stencil.has(x + reach / 2, y + reach)) {
                sheet.shade(sheet.pixel(x + reach / 2, y + reach), -amount);
            }
        });
    }

    void outline(Paint paint) {
        stencil.forEach((pixel, x, y) -> {
            for (int i = 0; i < 9; i++) {
                Pair beside = new Pair(x + i % 3 - 1, y + i / 3 - 1);
                if (!stencil.has(beside.x(), beside.y())) {
                    sheet.set(sheet.pixel(beside.x(), beside.y()), paint.ramp(), paint.level());
                }
            }
        });
    }
}
