package doppel.server.replication;

import doppel.common.state.Change;
import org.jspecify.annotations.Nullable;

/** A row's last few versions. A client who has one of them is sent differences, which are shorter than values. */
final class RowHistory {
    private static final int VERSIONS = 4;

    /** The row was as this change found it from one frame until just before another. */
    record Image(int from, int until, Change change) {}

    private final @Nullable Image[] images = new Image[VERSIONS];
    private int oldest;

    /** Keeps the version that a change has just ended. */
    void add(Change change, int from, int until) {
        Image dropped = images[oldest];
        images[oldest] = new Image(from, until, change.keep(dropped == null ? null : dropped.change));
        oldest = (oldest + 1) % VERSIONS;
    }

    @Nullable
    Image asOf(int frame) {
        for (Image image : images) {
            if (image != null && frame >= image.from && frame < image.until) {
                return image;
            }
        }
        return null;
    }
}
