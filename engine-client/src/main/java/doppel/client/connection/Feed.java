package doppel.client.connection;

import doppel.common.mirror.Mirror;

/** What a window watches: a live game or a demo. Everything is called on one thread, and so are the mirror's listeners. */
public interface Feed extends AutoCloseable {
    /** Applies whatever is due by this time, which is on the scale of {@link System#nanoTime()}. */
    void update(long nanos);

    Mirror mirror();

    /** The fractional world tic at which to draw others. */
    double viewTic();

    @Override
    void close();
}
