package doppel.server.tv;

import static java.util.Objects.requireNonNull;

import doppel.common.archive.DemoIndex;
import doppel.common.game.Setting;
import doppel.common.state.Audience;
import doppel.common.state.Event;
import doppel.common.state.Moment;
import doppel.common.state.World;
import doppel.common.wire.Baseline;
import doppel.common.wire.Bytes;
import doppel.common.wire.Packet;
import doppel.common.wire.Tv;
import doppel.common.wire.WireOut;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * What a relay has shown, cut up as a demo is: a baseline for each world, and segments of a keyframe and its frames. All
 * but the last segment's frames are on disk, where only the worker goes.
 */
final class TvHistory {
    private static final Logger LOG = LoggerFactory.getLogger(TvHistory.class);
    private static final int SEGMENT_SECONDS = 10;
    private static final int SEGMENT_BYTES = 1 << 20;
    private static final int MAX_SEGMENTS = 1 << 13;

    /** Tasks hold copies of the world, so a disk that is this far behind is given up. */
    private static final int MAX_WAITING_WRITES = 64;

    /** Something that the worker writes, or has yet to. */
    private static final class Stored {
        volatile RingFile.@Nullable Extent extent;
    }

    private record Base(int number, Stored bytes) {}

    private static final class Part {
        final int number;
        final Base base;
        final int firstFrame;
        final Stored keyframe = new Stored();
        final Stored frames = new Stored();
        int lastFrame;

        Part(int number, Base base, int firstFrame) {
            this.number = number;
            this.base = base;
            this.firstFrame = firstFrame;
            this.lastFrame = firstFrame;
        }
    }

    private record Live(World world, World first, Setting setting, Base base) {}

    private final Executor worker;
    private final @Nullable RingFile file;
    private final Deque<Part> parts = new ArrayDeque<>();
    private final Deque<Tv.Bookmark> marks = new ArrayDeque<>();
    private final WireOut openFrames = new WireOut();
    private final AtomicInteger waitingWrites = new AtomicInteger();
    private volatile boolean stopped;
    private @Nullable Live live;
    private int lastNumber;

    TvHistory(long capacityBytes, Executor worker) {
        this.worker = worker;
        file = capacityBytes == 0 ? null : new RingFile(capacityBytes);
        stopped = file == null;
    }

    /** Starts a world. If the game has gone back to an earlier frame, as after a restart, what came after that is forgotten. */
    void begin(World world, Setting setting, Moment now) {
        if (stopped) {
            return;
        }
        endPart();
        parts.removeIf(part -> part.firstFrame >= now.frame());
        parts.forEach(part -> part.lastFrame = Math.min(part.lastFrame, now.frame()));
        marks.removeIf(mark -> mark.frame() >= now.frame());
        World first = world.copy();
        live = new Live(world, first, setting, new Base(++lastNumber, new Stored()));
        write(
                live.base().bytes(),
                ring -> Bytes.deflate(Baseline.encode(new World(first.schema()), first, now, Audience.OWNER)));
        startPart(live, now);
        mark(new Tv.Bookmark(now.frame(), DemoIndex.Mark.MAP, setting.map()));
    }

    /** Adds the encoded frame that has just been applied to the world. */
    void add(byte[] frame, Moment now) {
        if (stopped || live == null) {
            return;
        }
        Part open = parts.getLast();
        openFrames.counted(frame);
        open.lastFrame = now.frame();
        if (now.frame() - open.firstFrame
                        >= SEGMENT_SECONDS * live.world().schema().ticsPerSecond()
                || openFrames.size() >= SEGMENT_BYTES) {
            endPart();
            startPart(live, now);
        }
    }

    private void endPart() {
        if (!parts.isEmpty()) {
            byte[] frames = openFrames.toBytes();
            write(parts.getLast().frames, ring -> frames);
        }
        openFrames.clear();
    }

    private void startPart(Live of, Moment now) {
        Part part = new Part(++lastNumber, of.base(), now.frame());
        parts.add(part);
        World copy = of.world().copy();
        write(part.keyframe, ring -> {
            keepFresh(of.base().bytes(), ring);
            return new WireOut()
                    .counted(new Packet.Offer(0, Tv.SEAT, of.setting()).encode())
                    .raw(Baseline.encode(of.first(), copy, now, Audience.OWNER))
                    .toBytes();
        });
        while (parts.size() > MAX_SEGMENTS
                || (parts.size() > 1
                        && (isLost(parts.getFirst().keyframe)
                                || isLost(parts.getFirst().base.bytes())))) {
            parts.removeFirst();
        }
        marks.removeIf(mark -> mark.frame() < parts.getFirst().firstFrame);
    }

    /** A map that is played for longer than the file holds must not lose its baseline. */
    private static void keepFresh(Stored baseline, RingFile ring) throws IOException {
        RingFile.Extent extent = baseline.extent;
        if (extent != null && ring.holds(extent) && ring.isInOlderHalf(extent)) {
            baseline.extent = ring.append(ring.read(extent));
        }
    }

    private boolean isLost(Stored stored) {
        RingFile.Extent extent = stored.extent;
        return extent != null && !requireNonNull(file).holds(extent);
    }

    private void write(Stored place, IOFunction<RingFile, byte[]> bytes) {
        if (waitingWrites.incrementAndGet() > MAX_WAITING_WRITES) {
            stop("the disk is too slow");
            return;
        }
        RingFile ring = requireNonNull(file);
        worker.execute(() -> {
            waitingWrites.decrementAndGet();
            try {
                place.extent = ring.append(bytes.apply(ring));
            } catch (IOException e) {
                stop(String.valueOf(e.getMessage()));
            }
        });
    }

    private void stop(String reason) {
        if (!stopped) {
            stopped = true;
            LOG.warn("viewers can no longer rewind: {}", reason);
        }
    }

    void mark(int frame, Event event) {
        mark(new Tv.Bookmark(frame, event.layout().name(), DemoIndex.Mark.textOf(event)));
    }

    private void mark(Tv.Bookmark mark) {
        marks.add(mark);
        if (marks.size() > Tv.Index.MAX_MARKS) {
            marks.removeFirst();
        }
    }

    Tv.Index index(int fromFrame, int viewers, int delaySeconds) {
        if (stopped || live == null) {
            return new Tv.Index(0, 0, viewers, delaySeconds, List.of());
        }
        Deque<Tv.Bookmark> later = new ArrayDeque<>();
        for (Iterator<Tv.Bookmark> back = marks.descendingIterator(); back.hasNext(); ) {
            Tv.Bookmark mark = back.next();
            if (mark.frame() < fromFrame) {
                break;
            }
            later.addFirst(mark);
        }
        return new Tv.Index(
                parts.getFirst().firstFrame, live.base().number(), viewers, delaySeconds, List.copyOf(later));
    }

    /** It never fails: what cannot be read is {@link Tv.Segment#NONE}. */
    CompletableFuture<Tv.Segment> read(Tv.Rewind asked) {
        if (stopped || parts.isEmpty()) {
            return CompletableFuture.completedFuture(Tv.Segment.NONE);
        }
        Part part = parts.stream()
                .filter(each -> each.lastFrame >= asked.frame())
                .findFirst()
                .orElse(parts.getLast());
        byte[] open = part == parts.getLast() ? openFrames.toBytes() : null;
        int lastFrame = part.lastFrame;
        RingFile ring = requireNonNull(file);
        return CompletableFuture.supplyAsync(
                () -> {
                    try {
                        boolean held = part.number == asked.heldSegment();
                        byte[] frames = open != null ? open : ring.read(part.frames.extent);
                        return new Tv.Segment(
                                part.number,
                                part.base.number(),
                                lastFrame,
                                part.base.number() == asked.heldBaseline()
                                        ? new byte[0]
                                        : ring.read(part.base.bytes().extent),
                                held ? new byte[0] : ring.read(part.keyframe.extent),
                                Arrays.copyOfRange(
                                        frames, held ? Math.min(asked.heldBytes(), frames.length) : 0, frames.length));
                    } catch (IOException overwritten) {
                        return Tv.Segment.NONE;
                    }
                },
                worker);
    }

    void close() {
        stopped = true;
        if (file != null) {
            file.close();
        }
    }
}
