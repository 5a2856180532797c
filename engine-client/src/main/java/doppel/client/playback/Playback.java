package doppel.client.playback;

import doppel.client.connection.Feed;
import doppel.common.Internal;
import doppel.common.archive.DemoIndex;
import java.util.List;

/** A feed that can be paused and moved through: a demo, or a live broadcast. Times are fractional frame numbers. */
@Internal
public interface Playback extends Feed {
    double time();

    int firstFrame();

    int lastFrame();

    /** Whether there is nothing more to play, now or later. */
    boolean isAtEnd();

    /** Whether it shows each frame as that comes. */
    default boolean isLive() {
        return false;
    }

    boolean isPaused();

    void setPaused(boolean paused);

    double speed();

    void setSpeed(double speed);

    void seek(int frame);

    /** Pauses, and moves by whole frames either way. */
    void step(int frames);

    /** In place of an update, while the viewer is busy: the clock is read, or it would leap afterwards. */
    default void hold(long nanos) {
        boolean paused = isPaused();
        setPaused(true);
        update(nanos);
        setPaused(paused);
    }

    List<DemoIndex.Mark> marks();
}
