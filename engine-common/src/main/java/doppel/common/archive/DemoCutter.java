package doppel.common.archive;

import doppel.common.DoppelException;
import doppel.common.mirror.Mirror;
import doppel.common.state.Moment;
import doppel.common.state.World;
import doppel.common.wire.Packet;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.io.function.Uncheck;

/** Copies a range of a demo into a demo of its own, by recording it again. The frames are kept byte for byte. */
public final class DemoCutter implements Mirror.Listener {
    private static final double RECORDING_SHARE = 0.6;

    private record Timed(long frame, Packet packet) {}

    private final Demo demo;
    private final DemoCursor cursor;
    private final DemoJournal journal;
    private final Deque<Timed> camera = new ArrayDeque<>();

    private DemoCutter(Demo demo, DemoCursor cursor, DemoJournal journal) {
        this.demo = demo;
        this.cursor = cursor;
        this.journal = journal;
    }

    /**
     * Writes the frames from one to another, with both. A demo that is at the target is set aside.
     *
     * @param picture makes the JPEG of the first world, if it can
     */
    public static void cut(
            Demo demo, int from, int to, Path target, Function<World, Optional<byte[]>> picture, Progress progress) {
        OutputFile.requireKind(target, DemoRecorder.ENDING);
        DemoCursor cursor = new DemoCursor(demo, demo.schema());
        cursor.seek(from);
        Optional<byte[]> jpeg = picture.apply(cursor.mirror().world()).or(demo::screenshot);
        Path scratch = Demo.scratchFile(target);
        try {
            try (DemoJournal journal = new DemoJournal(Files.newOutputStream(scratch), demo.meta(), demo.schema())) {
                new DemoCutter(demo, cursor, journal).copyTo(to, progress.between(0, RECORDING_SHARE));
                if (jpeg.isPresent()) {
                    journal.screenshot(jpeg.get());
                }
                journal.finish();
            } catch (UncheckedIOException e) {
                throw e.getCause();
            }
            OutputFile.makeWayForDemo(target);
            DemoPacker.pack(scratch, target, progress.between(RECORDING_SHARE, 1));
        } catch (IOException e) {
            throw DoppelException.ofFile("cannot write", scratch, e);
        } finally {
            scratch.toFile().delete();
        }
    }

    private void copyTo(int to, Progress progress) {
        int from = cursor.position();
        baseline(cursor.mirror().world());
        cursor.mirror().addListener(this);
        cursor.onFrame(frame -> {
            record(frame);
            recordCameraUpTo(cursor.mirror().moment().frame());
        });
        List<DemoIndex.Segment> segments = demo.index().segments();
        for (int segment = demo.index().segmentAt(from); segment <= demo.index().segmentAt(to); segment++) {
            queueCamera(segment, from, to);
            cursor.advanceTo(
                    segment + 1 < segments.size()
                            ? Math.min(to, segments.get(segment + 1).firstTic())
                            : to);
            progress.reached((cursor.position() - from) / Math.max(1.0, to - from));
        }
        recordCameraUpTo(Long.MAX_VALUE);
    }

    @Override
    public void baseline(World world) {
        Mirror mirror = cursor.mirror();
        Uncheck.run(() -> journal.begin(world.copy(), mirror.setting(), mirror.moment(), mirror.seat()));
    }

    private void queueCamera(int segment, int from, int to) {
        Moment now = cursor.mirror().moment();
        demo.forEachCameraPacket(segment, packet -> {
            long frame = frameOf(packet, now);
            // One frame more at either end lets the camera be interpolated there.
            if (frame >= from - 1 && frame <= to + 1L) {
                camera.add(new Timed(frame, packet));
            }
        });
    }

    private static long frameOf(Packet packet, Moment now) {
        if (packet instanceof Packet.Viewpoint viewpoint) {
            return viewpoint.time() / Packet.Viewpoint.STEPS_PER_FRAME;
        }
        return packet instanceof Packet.Input input && !input.commands().isEmpty()
                ? (long) input.commands().get(0).tic() + now.frame() - now.tic()
                : now.frame();
    }

    private void recordCameraUpTo(long frame) {
        while (!camera.isEmpty() && camera.element().frame() <= frame) {
            record(camera.remove().packet());
        }
    }

    private void record(Packet packet) {
        Uncheck.run(() -> journal.record(packet));
    }
}
