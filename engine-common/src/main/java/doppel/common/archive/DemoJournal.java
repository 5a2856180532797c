package doppel.common.archive;

import doppel.common.mirror.Mirror;
import doppel.common.state.Audience;
import doppel.common.state.Schema;
import doppel.common.state.World;
import doppel.common.wire.Baseline;
import doppel.common.wire.Bytes;
import doppel.common.wire.Moment;
import doppel.common.wire.Packet;
import doppel.common.wire.Setting;
import doppel.common.wire.WireOut;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;
import net.lingala.zip4j.io.outputstream.ZipOutputStream;

/**
 * A recording in progress: ZIP entries appended about once a second, with no directory, so that whatever was flushed
 * survives a kill. It follows the stream with a mirror of its own, from which it takes keyframes.
 */
final class DemoJournal {
    private static final int KEYFRAME_SECONDS = 30;

    /** Bounds the work of a seek where frames are large. */
    private static final int KEYFRAME_BYTES = 1 << 20;

    private record StoredBaseline(int number, byte[] deflated) {}

    private final OutputStream out;
    private final Meta start;
    private final Schema schema;
    private final Mirror mirror = new Mirror(false);
    private final Map<String, StoredBaseline> baselines = new HashMap<>();
    private final WireOut frames = new WireOut();
    private final WireOut camera = new WireOut();
    private World base;
    private int baseNumber;
    private int segment = -1;
    private int segmentFrame;
    private int segmentBytes;
    private int flushedFrame;

    DemoJournal(OutputStream out, Meta start, Schema schema) throws IOException {
        this.out = out;
        this.start = start;
        this.schema = schema;
        this.base = new World(schema);
        append(DemoEntries.START, start.toJson());
        append(
                SaveFile.HEADER,
                new WireOut().counted(new Packet.Welcome(schema).encode()).toBytes());
    }

    void begin(World world, Setting setting, Moment moment, int seat) throws IOException {
        flush();
        StoredBaseline stored = baselines.get(setting.map());
        if (stored == null) {
            byte[] packets = Baseline.encode(new World(schema), world, moment, Audience.SERVER);
            stored = new StoredBaseline(baselines.size(), Bytes.deflate(packets));
            baselines.put(setting.map(), stored);
            append(DemoEntries.baseline(stored.number()), packets);
        }
        baseNumber = stored.number();
        base = new World(schema);
        Baseline.apply(Bytes.inflate(stored.deflated()), schema, base);
        mirror.setSeat(seat);
        mirror.begin(schema, world, setting, moment);
        keyframe();
    }

    void record(byte[] encoded) throws IOException {
        if (!(Packet.decode(encoded) instanceof Packet.Frame frame)) {
            camera.counted(encoded);
            return;
        }
        mirror.apply(frame);
        frames.counted(encoded);
        segmentBytes += encoded.length;
        int now = mirror.moment().frame();
        if (now - flushedFrame >= schema.ticsPerSecond()) {
            flush();
            if (now - segmentFrame >= KEYFRAME_SECONDS * schema.ticsPerSecond() || segmentBytes >= KEYFRAME_BYTES) {
                keyframe();
            }
        }
    }

    void screenshot(byte[] jpeg) throws IOException {
        append(SaveFile.SCREENSHOT, jpeg);
    }

    private void keyframe() throws IOException {
        segment++;
        segmentFrame = mirror.moment().frame();
        flushedFrame = segmentFrame;
        segmentBytes = 0;
        append(
                DemoEntries.keyframe(segment),
                new WireOut()
                        .counted(new Packet.Offer(baseNumber, mirror.seat(), mirror.setting()).encode())
                        .raw(Baseline.encode(base, mirror.world(), mirror.moment(), Audience.SERVER))
                        .toBytes());
    }

    private void flush() throws IOException {
        flushedFrame = mirror.moment().frame();
        appendPart(DemoEntries.camera(segment), camera);
        appendPart(DemoEntries.frames(segment), frames);
    }

    private void appendPart(String name, WireOut part) throws IOException {
        if (part.size() > 0) {
            append(name, part.toBytes());
            part.clear();
        }
    }

    /** Each entry gets a ZIP stream of its own, which is never finished: one stream would remember them all. */
    private void append(String name, byte[] bytes) throws IOException {
        ByteArrayOutputStream entry = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(entry)) {
            ZipEntries.write(zip, name, bytes);
            entry.writeTo(out);
        }
    }

    /** @param whole whether nothing was lost, which a closing meta entry then says */
    void close(boolean whole) throws IOException {
        try (out) {
            if (whole) {
                flush();
                append(Meta.ENTRY, start.toJson());
            }
        }
    }
}
