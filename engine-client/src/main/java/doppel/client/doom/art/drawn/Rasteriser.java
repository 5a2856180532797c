package doppel.client.doom.art.drawn;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Renders solids with four rays a pixel, and darkens the creases so that a small figure stays readable. */
final class Rasteriser {
    private static final int RAYS_A_SIDE = 2;
    private static final int[] CREASE_X = {-3, 3, 0, 0, -4, -2};
    private static final int[] CREASE_Y = {0, 0, -3, 3, -5, -7};

    /** In pixels, with the right and bottom edges left out. */
    private record Extent(int left, int top, int right, int bottom) {
        static Extent of(Solid solid, Lens lens) {
            Vector2f least = new Vector2f(Float.MAX_VALUE);
            Vector2f most = new Vector2f(-Float.MAX_VALUE);
            for (int corner = 0; corner < 8; corner++) {
                Vector3f point = new Vector3f(corner & 1, corner >> 1 & 1, corner >> 2)
                        .mul(2)
                        .sub(1, 1, 1);
                Vector2f seen = lens.project(solid.placement().transformPosition(point));
                least.min(seen);
                most.max(seen);
            }
            least.floor();
            most.ceil();
            return new Extent((int) least.x, (int) least.y, (int) most.x, (int) most.y);
        }

        Extent with(Extent other) {
            return new Extent(
                    Math.min(left, other.left),
                    Math.min(top, other.top),
                    Math.max(right, other.right),
                    Math.max(bottom, other.bottom));
        }
    }

    private final Lens lens;
    private final Extent extent;
    private final int columns;
    private final float[] depths;
    private final float[] levels;
    private final @Nullable Paint[] paints;

    private Rasteriser(Lens lens, Extent extent) {
        this.lens = lens;
        this.extent = extent;
        columns = (extent.right() - extent.left()) * RAYS_A_SIDE;
        depths = new float[columns * (extent.bottom() - extent.top()) * RAYS_A_SIDE];
        levels = new float[depths.length];
        paints = new Paint[depths.length];
        Arrays.fill(depths, Shape.MISS);
    }

    /** Solids that are not shown still hide what is behind them. */
    static Sheet render(List<Surface> surfaces, Predicate<Solid> shown, Lens lens) {
        Extent extent = surfaces.stream()
                .map(Surface::solid)
                .filter(shown)
                .map(solid -> Extent.of(solid, lens))
                .reduce(Extent::with)
                .orElse(new Extent(0, 0, 1, 1));
        Rasteriser rasteriser = new Rasteriser(lens, extent);
        surfaces.forEach(surface -> rasteriser.trace(surface, shown.test(surface.solid())));
        return rasteriser.resolve().trimmed();
    }

    private void trace(Surface surface, boolean shown) {
        Extent own = Extent.of(surface.solid(), lens);
        int firstColumn = Math.max(0, own.left() - extent.left()) * RAYS_A_SIDE;
        int endColumn = (Math.min(own.right(), extent.right()) - extent.left()) * RAYS_A_SIDE;
        int firstRow = Math.max(0, own.top() - extent.top()) * RAYS_A_SIDE;
        int endRow = (Math.min(own.bottom(), extent.bottom()) - extent.top()) * RAYS_A_SIDE;
        Vector3f origin = new Vector3f();
        Vector3f direction = new Vector3f();
        for (int row = firstRow; row < endRow; row++) {
            float y = extent.top() + (row + 0.5f) / RAYS_A_SIDE;
            for (int column = firstColumn; column < endColumn; column++) {
                lens.ray(extent.left() + (column + 0.5f) / RAYS_A_SIDE, y, origin, direction);
                int ray = row * columns + column;
                float depth = surface.hit(origin, direction);
                float level = depth < depths[ray] ? surface.level(direction) : -1;
                if (level >= 0) {
                    depths[ray] = depth;
                    levels[ray] = level;
                    paints[ray] = shown ? surface.solid().paint() : null;
                }
            }
        }
    }

    private Sheet resolve() {
        Sheet sheet = new Sheet(columns / RAYS_A_SIDE, extent.bottom() - extent.top(), -extent.left(), -extent.top());
        for (int y = 0; y < sheet.height(); y++) {
            for (int x = 0; x < sheet.width(); x++) {
                resolvePixel(sheet, sheet.pixel(x, y), (y * columns + x) * RAYS_A_SIDE);
            }
        }
        return sheet;
    }

    /** Ramps cannot be mixed, so the nearest ray's wins, and its level is the mean of the rays that agree. */
    private void resolvePixel(Sheet sheet, int pixel, int firstRay) {
        int[] rays = {firstRay, firstRay + 1, firstRay + columns, firstRay + columns + 1};
        int nearest = firstRay;
        int hits = 0;
        for (int ray : rays) {
            hits += paints[ray] == null ? 0 : 1;
            nearest = depths[ray] < depths[nearest] ? ray : nearest;
        }
        Paint paint = paints[nearest];
        if (paint == null || hits < 2) {
            return;
        }
        float sum = 0;
        int agreeing = 0;
        for (int ray : rays) {
            Paint own = paints[ray];
            if (own != null && own.ramp() == paint.ramp()) {
                sum += levels[ray];
                agreeing++;
            }
        }
        boolean glows = paint.finish() == Paint.Finish.LIT || paint.finish() == Paint.Finish.FLAME;
        float exposure = glows ? 1 : openness(nearest) * (hits < rays.length ? 0.75f : 1);
        sheet.set(pixel, paint.ramp(), exposure * sum / agreeing);
    }

    /** Falls below 1 beside and under anything that stands out in front. */
    private float openness(int ray) {
        float openness = 1;
        for (int i = 0; i < CREASE_X.length; i++) {
            int column = ray % columns + CREASE_X[i];
            int other = ray + CREASE_Y[i] * columns + CREASE_X[i];
            if (column >= 0 && column < columns && other >= 0 && other < depths.length) {
                openness -= 0.1f * Math.max(0, Math.min(1, (depths[ray] - depths[other] - 1.2f) / 2));
            }
        }
        return openness;
    }
}
