package doppel.server.replication;

import doppel.common.state.Change;
import doppel.common.state.EarlierRow;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A row's last few versions. A client who has one of them is sent differences, which are shorter than values. */
final class RowHistory {
    private static final int VERSIONS = Integer.getInteger("versions", 4);

    /** The row as it was from one frame until just before another. */
    static final class Image implements EarlierRow {
        int from;
        int until;
        private final int[] values;

        private Image(int fields) {
            values = new int[fields];
        }

        @Override
        public int before(int fieldIndex) {
            return values[fieldIndex];
        }
    }

    private final Image[] images;
    private int oldest;

    RowHistory(int fields) {
        images = Stream.generate(() -> new Image(fields)).limit(VERSIONS).toArray(Image[]::new);
    }

    /** Keeps the version that a change has just ended. */
    void add(Change change, int from, int until) {
        Image image = images[oldest];
        oldest = (oldest + 1) % VERSIONS;
        image.from = from;
        image.until = until;
        for (int field = 0; field < image.values.length; field++) {
            image.values[field] = change.before(field);
        }
    }

    @Nullable
    Image asOf(int frame) {
        for (Image image : images) {
            if (frame >= image.from && frame < image.until) {
                return image;
            }
        }
        return null;
    }
}
