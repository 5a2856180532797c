package doppel.client.playback;

import doppel.client.connection.Feed;
import doppel.common.DoppelException;
import doppel.common.Internal;
import doppel.common.archive.Demo;
import doppel.common.archive.DemoCursor;
import doppel.common.archive.DemoIndex;
import doppel.common.archive.Meta;
import doppel.common.archive.SavedGame;
import doppel.common.mirror.Mirror;
import doppel.common.state.Moment;
import doppel.common.state.Schema;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Plays a demo in time: pause, speed, seeking and single steps. Times are fractional frame numbers. */
public final class DemoPlayer implements Playback, Feed {
    public static final double MIN_SPEED = 0.1;
    public static final double MAX_SPEED = 16;

    /** A hitch in drawing, such as loading a map, does not skip part of the demo. */
    private static final long MAX_STEP_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    private final Demo demo;
    private final DemoCursor cursor;
    private final CameraTrack camera;
    private double time;
    private double speed = 1;
    private boolean paused;
    private @Nullable Long lastNanos;

    /**
     * Opens a demo of the game that has this schema. The mirror has its first world at once.
     *
     * @throws DoppelException if the file cannot be read, is damaged or is of another game
     */
    public static DemoPlayer open(Path file, Schema schema) {
        return new DemoPlayer(Demo.open(file), schema);
    }

    /** Takes the demo over, and closes it with itself. */
    private DemoPlayer(Demo demo, Schema schema) {
        this.demo = demo;
        try {
            this.cursor = new DemoCursor(demo, schema);
        } catch (RuntimeException e) {
            demo.close();
            throw e;
        }
        this.camera = new CameraTrack(demo);
        this.time = cursor.position();
    }

    @Override
    public void update(long nanos) {
        long elapsed = lastNanos == null ? 0 : Math.min(MAX_STEP_NANOS, nanos - lastNanos);
        lastNanos = nanos;
        if (!paused) {
            playTo(time + elapsed * 1e-9 * demo.meta().ticsPerSecond() * speed);
        }
    }

    /** Plays on to a later time, with every event on the way. */
    public void playTo(double later) {
        time = Math.max(time, Math.min(demo.meta().lastTic(), later));
        cursor.advanceTo((int) Math.ceil(time));
    }

    /** Goes straight to a frame, or to the nearer end, with no events. */
    @Override
    public void seek(int frame) {
        cursor.seek(frame);
        time = cursor.position();
    }

    /** Pauses, and moves by whole frames either way. */
    @Override
    public void step(int frames) {
        paused = true;
        if (frames > 0) {
            playTo(cursor.position() + frames);
        } else {
            seek(cursor.position() + frames);
        }
    }

    @Override
    public Mirror mirror() {
        return cursor.mirror();
    }

    @Override
    public double viewTic() {
        Moment moment = mirror().moment();
        return Math.max(0, moment.tic() + (moment.paused() ? 0 : time - moment.frame()));
    }

    @Override
    public double time() {
        return time;
    }

    @Override
    public int firstFrame() {
        return demo.meta().firstTic();
    }

    @Override
    public int lastFrame() {
        return demo.meta().lastTic();
    }

    @Override
    public boolean isAtEnd() {
        return time >= demo.meta().lastTic();
    }

    @Override
    public boolean isPaused() {
        return paused;
    }

    @Override
    public void setPaused(boolean paused) {
        this.paused = paused;
    }

    @Override
    public double speed() {
        return speed;
    }

    /** 1 is real time. It is kept between {@link #MIN_SPEED} and {@link #MAX_SPEED}. */
    @Override
    public void setSpeed(double speed) {
        this.speed = Math.max(MIN_SPEED, Math.min(MAX_SPEED, speed));
    }

    @Internal
    public Meta meta() {
        return demo.meta();
    }

    @Internal
    @Override
    public List<DemoIndex.Mark> marks() {
        return demo.index().marks();
    }

    /** The recorded camera at this time; empty in a server's demo, or where the client had no window. */
    @Internal
    public Optional<CameraTrack.Span> camera() {
        return camera.at(time);
    }

    /** This moment of a server's demo, as a game to resume. */
    @Internal
    public SavedGame fork() {
        return cursor.fork();
    }

    @Override
    public void close() {
        demo.close();
    }

    public Path file() {
        return demo.file();
    }
}
