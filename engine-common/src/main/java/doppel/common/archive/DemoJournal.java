package doppel.common.archive;

import doppel.common.game.Setting;
import doppel.common.mirror.Mirror;
import doppel.common.state.Audience;
import doppel.common.state.Moment;
import doppel.common.state.Reference;
import doppel.common.state.Schema;
import doppel.common.state.World;
import doppel.common.wire.Baseline;
import doppel.common.wire.Bytes;
import doppel.common.wire.Packet;
import doppel.common.wire.WireOut;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;

/**
 * A recording in progress: ZIP entries appended about once a second, with no directory, so that whatever was flushed
 * survives a kill. It follows the stream with a mirror, from which it takes keyframes.
 */
final class DemoJournal implements Closeable {
    private static final int KEYFRAME_SECONDS = 30;

    /** Bounds the work of a seek where frames are large. */
    private static final int KEYFRAME_BYTES = 1 << 20;

    private final OutputStream file;
    private final Schema schema;
    private final MetaCollector collector;
    private final Mirror mirror;

    /** Deflated, as a long rotation keeps them all. */
    private final Map<Setting, byte[]> baselines = new HashMap<>();

    private final ByteArrayOutputStream pending = new ByteArrayOutputStream();
    private final WireOut frames = new WireOut();
    private final WireOut camera = new WireOut();
    private World base;
    private int epoch;
    private int frameShift;
    private int segment = -1;
    private int segmentFrame;
    private int segmentBytes;
    private int flushedFrame;

    /** Writes nothing until {@link #begin}. */
    DemoJournal(OutputStream file, Meta start, Schema schema) throws IOException {
        this.file = file;
        this.schema = schema;
        this.collector = new MetaCollector(start);
        this.mirror = collector.mirror();
        this.base = new World(schema);
        append(DemoEntries.START, start.toJson());
        append(
                SaveFile.HEADER,
                new WireOut().counted(new Packet.Welcome(schema).encode()).toBytes());
    }

    /** Starts an epoch. The world becomes the journal's own. */
    void begin(World world, Setting setting, Moment moment, int seat) throws IOException {
        if (mirror.hasWorld()) {
            flush();
        }
        // A new host may count on from an earlier frame, but the index needs numbers that never fall.
        frameShift = Math.max(frameShift, collector.lastFrame() - moment.frame());
        Moment shifted = new Moment(moment.frame() + frameShift, moment.tic(), moment.acknowledged(), moment.paused());
        epoch++;
        base = baseline(world, setting, shifted);
        mirror.setSeat(seat);
        mirror.begin(schema, world, setting, shifted);
        keyframe();
        flush();
    }

    private World baseline(World world, Setting setting, Moment moment) throws IOException {
        byte[] stored = baselines.get(setting);
        if (stored != null) {
            World earlier = new World(schema);
            Baseline.apply(Bytes.inflate(stored), schema, earlier);
            return earlier;
        }
        byte[] packets = packets(new Packet.Offer(0, Reference.NONE, setting), new World(schema), world, moment);
        append(DemoEntries.baseline(baselines.size()), packets);
        baselines.put(setting, Bytes.deflate(packets));
        return world.copy();
    }

    private static byte[] packets(Packet.Offer offer, World from, World to, Moment moment) {
        return new WireOut()
                .counted(offer.encode())
                .raw(Baseline.encode(from, to, moment, Audience.SERVER))
                .toBytes();
    }

    /** Adds a frame, or a packet of the camera track. */
    void record(Packet packet) throws IOException {
        if (packet instanceof Packet.Frame frame) {
            advance(frame);
        } else if (packet instanceof Packet.Viewpoint view) {
            long shift = (long) frameShift * Packet.Viewpoint.STEPS_PER_FRAME;
            camera.counted(new Packet.Viewpoint(view.time() + shift, view.values()).encode());
        } else {
            camera.counted(packet.encode());
        }
    }

    private void advance(Packet.Frame frame) throws IOException {
        mirror.apply(frame);
        frames.counted(frame.encode());
        segmentBytes += frame.body().length;
        int now = mirror.moment().frame();
        boolean full =
                now - segmentFrame >= KEYFRAME_SECONDS * schema.ticsPerSecond() || segmentBytes >= KEYFRAME_BYTES;
        if (full) {
            appendParts();
            keyframe();
        }
        if (full || now - flushedFrame >= schema.ticsPerSecond()) {
            flush();
        }
    }

    /** A later picture replaces an earlier one. */
    void screenshot(byte[] jpeg) throws IOException {
        append(SaveFile.SCREENSHOT, jpeg);
    }

    private void keyframe() throws IOException {
        segment++;
        segmentFrame = mirror.moment().frame();
        segmentBytes = 0;
        Packet.Offer offer = new Packet.Offer(epoch, mirror.seat(), mirror.setting());
        append(DemoEntries.keyframe(segment), packets(offer, base, mirror.world(), mirror.moment()));
    }

    private void flush() throws IOException {
        flushedFrame = mirror.moment().frame();
        writeOut(DemoEntries.PROGRESS, false);
    }

    /** Writes what is left, and a closing meta entry, which says that nothing was lost. */
    void finish() throws IOException {
        writeOut(Meta.ENTRY, true);
    }

    private void writeOut(String metaEntry, boolean complete) throws IOException {
        appendParts();
        append(metaEntry, collector.meta(complete).toJson());
        pending.writeTo(file);
        pending.reset();
    }

    private void appendParts() throws IOException {
        appendPart(DemoEntries.camera(segment), camera);
        appendPart(DemoEntries.frames(segment), frames);
    }

    private void appendPart(String name, WireOut part) throws IOException {
        if (part.size() > 0) {
            append(name, part.toBytes());
            part.clear();
        }
    }

    private void append(String name, byte[] bytes) throws IOException {
        ZipWriter.writeLoose(pending, name, bytes);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
