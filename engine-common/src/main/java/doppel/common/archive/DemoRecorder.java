package doppel.common.archive;

import static java.util.Objects.requireNonNull;

import doppel.common.DoppelException;
import doppel.common.game.Setting;
import doppel.common.state.Moment;
import doppel.common.state.Schema;
import doppel.common.state.World;
import doppel.common.wire.Packet;
import doppel.common.wire.SchemaMatch;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.util.Iterator;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOFunction;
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
    private static final long MAX_WAITING_BYTES = Runtime.getRuntime().maxMemory() / 4;

    /** About what a task takes in the queue, beside its packet. */
    private static final int TASK_BYTES = 128;

    private final Path file;
    private final IOFunction<Path, OutputStream> disk;
    private final Meta.Kind kind;
    private volatile GameIdentity identity;

    private final ExecutorService writer = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "recorder");
        thread.setDaemon(true);
        return thread;
    });
    private final AtomicLong waitingBytes = new AtomicLong();
    private volatile @Nullable DoppelException failure;

    /** That of the first world. */
    private volatile @Nullable Schema schema;

    private @Nullable CompletableFuture<Void> finished;

    /** Belongs to the writer's thread. */
    private @Nullable DemoJournal journal;

    private @Nullable Object fileKey;

    /**
     * Call {@link #begin} before anything else. Only that touches the file, and sets an earlier demo of its name aside.
     *
     * @throws DoppelException if the file cannot be written, or is there and is no demo
     */
    public DemoRecorder(Path file, Meta.Kind kind, GameIdentity identity) {
        this(file, Files::newOutputStream, kind, identity);
    }

    /** @param disk opens the file to write, emptying it */
    DemoRecorder(Path file, IOFunction<Path, OutputStream> disk, Meta.Kind kind, GameIdentity identity) {
        OutputFile.requireKind(file, ENDING);
        requireWritable(file);
        this.file = file;
        this.disk = disk;

        this.kind = kind;
        this.identity = identity;
    }

    private static void requireWritable(Path file) {
        try {
            AtomicFile.createFolderOf(file);
            boolean existed = Files.exists(file, LinkOption.NOFOLLOW_LINKS);
            Files.newOutputStream(file, StandardOpenOption.CREATE, StandardOpenOption.APPEND)
                    .close();
            if (!existed) {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw DoppelException.ofFile("cannot record to", file, e);
        }
    }

    public Path file() {
        return file;
    }

    /** For a client, which learns the game only as it joins. It has no effect after {@link #begin}. */
    public void setIdentity(GameIdentity identity) {
        this.identity = identity;
    }

    /** Why the recording stopped early, if it did. */
    public Optional<DoppelException> failure() {
        return Optional.ofNullable(failure);
    }

    /** Whether a stream can go into this demo, which has one schema from start to end. */
    public boolean takes(Schema sent) {
        return schema == null || SchemaMatch.isExact(schema, sent);
    }

    /** Starts from a world as it is now, under the stream's schema: at the start, and at each new baseline. */
    public void begin(World world, Setting setting, Moment moment, int seat) {
        schema = schema == null ? world.schema() : schema;
        World copy = world.copy();
        submit(0, open -> open.begin(copy, setting, moment, seat));
    }

    /** Adds an encoded frame, or a viewpoint or input for the camera track. */
    public void record(byte[] packet) {
        submit(packet.length, open -> open.record(Packet.decode(packet)));
    }

    /** Sets the demo's picture, or replaces it. The JPEG is made on the recorder's thread. */
    public void screenshot(Supplier<Optional<byte[]>> picture) {
        submit(0, open -> {
            Optional<byte[]> jpeg = picture.get();
            if (jpeg.isPresent()) {
                open.screenshot(jpeg.get());
            }
        });
    }

    /** Waits until all that was handed over is dealt with, for a producer that is faster than the disk. */
    public void catchUp() {
        if (!writer.isShutdown()) {
            CompletableFuture.runAsync(() -> {}, writer).join();
        }
    }

    private void submit(int bytes, IOConsumer<DemoJournal> task) {
        if (failure == null && waitingBytes.addAndGet(TASK_BYTES + bytes) > MAX_WAITING_BYTES) {
            fail(new IOException("the disk is too slow"));
        }
        if (failure == null && !writer.isShutdown()) {
            writer.execute(() -> {
                waitingBytes.addAndGet(-TASK_BYTES - bytes);
                run(task);
            });
        }
    }

    private void run(IOConsumer<DemoJournal> task) {
        if (failure != null) {
            return;
        }
        try {
            if (journal == null) {
                OutputFile.makeWayForDemo(file);
                Schema first = requireNonNull(schema);
                journal = new DemoJournal(disk.apply(file), new Meta(kind, first, identity, Instant.now()), first);
                fileKey = keyOf(file);
            }
            task.accept(journal);
        } catch (IOException e) {
            fail(e);
        } catch (RuntimeException e) {
            fail(new IOException(e.getMessage(), e));
        }
    }

    private void fail(IOException cause) {
        if (failure == null) {
            DoppelException stopped = DoppelException.ofFile("the recording has stopped; cannot write", file, cause);
            failure = stopped;
            LOG.warn("{}", stopped.getMessage());
        }
    }

    /**
     * Ends the recording, and packs the file as a clean ZIP on the recorder's thread, which takes seconds for each hour
     * recorded. A failure of the disk shows in {@link #failure}.
     */
    CompletableFuture<Void> finish() {
        if (finished == null) {
            finished = CompletableFuture.runAsync(this::pack, writer);
            writer.shutdown();
        }
        return finished;
    }

    /** Finishes the file, and waits for that. An interrupt, as a signal gives, does not cut it short. */
    @Override
    public void close() {
        finish().join();
    }

    /** Another process that records under the same name has set this recording aside, and its file must not be packed. */
    private Path whereNow() throws IOException {
        for (Iterator<Path> places = Stream.concat(Stream.of(file), OutputFile.numbered(file, 2))
                        .iterator();
                ; ) {
            Path place = places.next();
            if (Objects.equals(keyOf(place), fileKey)) {
                return place;
            }
        }
    }

    private static @Nullable Object keyOf(Path file) throws IOException {
        return Files.readAttributes(file, BasicFileAttributes.class).fileKey();
    }

    private void pack() {
        if (journal == null) {
            return;
        }
        try {
            run(DemoJournal::finish);
            requireNonNull(journal).close();
            if (failure == null) {
                Path recorded = whereNow();
                DemoPacker.pack(recorded, recorded, Progress.NONE);
            }
        } catch (IOException e) {
            fail(e);
        } catch (DoppelException e) {
            LOG.warn("{}; the recording still plays, and `doppel demo repair` finishes it", e.getMessage());
        }
    }
}
