package doppel.common.archive;

import doppel.common.DoppelException;
import doppel.common.state.Schema;
import doppel.common.state.World;
import doppel.common.wire.Moment;
import doppel.common.wire.Setting;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Records a stream as {@code NAME.demo.zip}. The game's thread only hands bytes over; a thread of the recorder's own
 * does the rest. If the disk fails, the recording stops there and stays readable, and the game goes on.
 */
public final class DemoRecorder implements AutoCloseable {
    public static final String ENDING = ".demo.zip";

    private static final Logger LOG = LoggerFactory.getLogger(DemoRecorder.class);
    private static final int MAX_WAITING = 1 << 16;

    private interface Task {
        void run(DemoJournal journal) throws IOException;
    }

    private final Path file;
    private final DemoJournal journal;
    private final ExecutorService writer = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "recorder");
        thread.setDaemon(true);
        return thread;
    });
    private final AtomicInteger waiting = new AtomicInteger();
    private volatile @Nullable DoppelException failure;
    private boolean begun;

    /** Replaces the file. Call {@link #begin} before anything else. */
    public DemoRecorder(Path file, Meta.Kind kind, Schema schema, String lineage) {
        this(file, create(file), kind, schema, lineage);
    }

    DemoRecorder(Path file, OutputStream out, Meta.Kind kind, Schema schema, String lineage) {
        this.file = file;
        Meta start = new Meta(
                kind,
                schema.game(),
                schema.ticsPerSecond(),
                lineage,
                Instant.now(),
                Setting.NONE,
                List.of(),
                0,
                0,
                true);
        try {
            journal = new DemoJournal(out, start, schema);
        } catch (IOException e) {
            throw DoppelException.ofFile("cannot record to", file, e);
        }
    }

    private static OutputStream create(Path file) {
        try {
            AtomicFile.createFolderOf(file);
            return Files.newOutputStream(file);
        } catch (IOException e) {
            throw DoppelException.ofFile("cannot record to", file, e);
        }
    }

    public Path file() {
        return file;
    }

    /** Why the recording stopped early, if it did. */
    public Optional<DoppelException> failure() {
        return Optional.ofNullable(failure);
    }

    /** Starts from a world as it is now: at the start, and at each new baseline. */
    public void begin(World world, Setting setting, Moment moment, int seat) {
        World copy = world.copy();
        begun = true;
        submit(open -> open.begin(copy, setting, moment, seat));
    }

    /** Adds an encoded frame, or a viewpoint or input for the camera track. */
    public void record(byte[] packet) {
        submit(open -> open.record(packet));
    }

    /** Sets the demo's picture. The JPEG is made on the recorder's thread. */
    public void screenshot(Supplier<Optional<byte[]>> picture) {
        submit(open -> {
            Optional<byte[]> jpeg = picture.get();
            if (jpeg.isPresent()) {
                open.screenshot(jpeg.get());
            }
        });
    }

    /** Waits until all that was handed over is written, for a producer that is faster than the disk. */
    public void catchUp() {
        CompletableFuture.runAsync(() -> {}, writer).join();
    }

    private void submit(Task task) {
        if (failure == null && waiting.incrementAndGet() > MAX_WAITING) {
            fail(new IOException("the disk is too slow"));
        }
        if (failure == null) {
            writer.execute(() -> run(task));
        }
    }

    private void run(Task task) {
        waiting.decrementAndGet();
        try {
            if (failure == null) {
                task.run(journal);
            }
        } catch (IOException e) {
            fail(e);
        } catch (RuntimeException e) {
            fail(new IOException(e.getMessage(), e));
        }
    }

    private void fail(IOException cause) {
        DoppelException stopped = DoppelException.ofFile("the recording has stopped; cannot write", file, cause);
        failure = stopped;
        LOG.warn("{}", stopped.getMessage());
    }

    /** Finishes the file as a clean ZIP, and waits for that. */
    @Override
    public void close() {
        if (writer.isShutdown()) {
            return;
        }
        catchUp();
        writer.shutdown();
        try {
            journal.close(failure == null);
            if (!begun) {
                Files.deleteIfExists(file);
            } else if (failure == null) {
                DemoPacker.pack(file, file);
            }
        } catch (IOException e) {
            fail(e);
        } catch (DoppelException e) {
            LOG.warn("{}; the recording still plays, and `doppel demo repair` finishes it", e.getMessage());
        }
    }
}
