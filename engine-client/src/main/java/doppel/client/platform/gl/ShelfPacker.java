package doppel.client.platform.gl;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds room for rectangles in a texture, on shelves that each hold those of about one height. */
public final class ShelfPacker {
    /** A rectangle's top left. */
    public record Spot(int x, int y) {}

    private static final class Shelf {
        int top;
        int height;
        int used;
    }

    private final int width;
    private final int height;
    private final List<Shelf> shelves = new ArrayList<>();
    private int bottom;

    public ShelfPacker(int width, int height) {
        this.width = width;
        this.height = height;
    }

    /** Null when there is no room. */
    public @Nullable Spot place(int columns, int rows) {
        Shelf lowest = null;
        for (Shelf shelf : shelves) {
            boolean fits = shelf.height >= rows && shelf.used + columns <= width;
            if (fits && (lowest == null || shelf.height < lowest.height)) {
                lowest = shelf;
            }
        }
        boolean wasteful = lowest == null || lowest.height > rows + rows / 4 + 8;
        if (wasteful && columns <= width && bottom + rows <= height) {
            lowest = new Shelf();
            lowest.top = bottom;
            lowest.height = Math.min(height - bottom, (rows + 7) / 8 * 8);
            bottom += lowest.height;
            shelves.add(lowest);
        }
        if (lowest == null) {
            return null;
        }
        lowest.used += columns;
        return new Spot(lowest.used - columns, lowest.top);
    }
}
