package doppel.common.archive;

import doppel.common.DoppelException;
import doppel.common.game.Setting;
import doppel.common.mirror.Mirror;
import doppel.common.state.Event;
import doppel.common.state.Schema;
import doppel.common.state.World;
import doppel.common.text.PlainText;
import doppel.common.wire.Baseline;
import doppel.common.wire.Bytes;
import doppel.common.wire.JsonText;
import doppel.common.wire.MalformedException;
import doppel.common.wire.Packet;
import doppel.common.wire.WireOut;
import doppel.common.zip.ZipWalk;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import net.lingala.zip4j.io.outputstream.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Turns a journal, or what is left of a demo, into a clean ZIP. It replays the entries in order to make the index, and
 * stops at the first that is damaged.
 */
final class DemoPacker implements Mirror.Listener {
    /** Keeps the index within what {@link JsonText} reads. */
    private static final int MAX_MARKS = 100_000;

    private final ZipOutputStream zip;
    private final boolean hasCamera;
    private final Schema schema;
    private final MetaCollector collector;
    private final Mirror mirror;
    private final List<Setting> settings = new ArrayList<>();
    private final List<byte[]> deflatedBaselines = new ArrayList<>();
    private final List<DemoIndex.Segment> segments = new ArrayList<>();
    private final List<DemoIndex.Mark> marks = new ArrayList<>();
    private final WireOut frames = new WireOut();
    private final WireOut camera = new WireOut();
    private byte @Nullable [] screenshot;
    private boolean inSegment;
    private int epoch;

    private DemoPacker(ZipOutputStream zip, Meta start, Schema schema) {
        this.zip = zip;
        this.hasCamera = start.kind() == Meta.Kind.CLIENT_DEMO;
        this.schema = schema;
        this.collector = new MetaCollector(start);
        this.mirror = collector.mirror();
    }

    static void pack(Path source, Path target, Progress progress) {
        AtomicFile.write(target, out -> pack(source, out, progress));
    }

    /** @throws IOException only for the target */
    static void pack(Path source, OutputStream target, Progress progress) throws IOException {
        ZipWalk in = walk(source);
        try (in;
                ZipOutputStream zip = new ZipOutputStream(target)) {
            byte[] start = expect(in.next(), DemoEntries.START);
            Meta meta = Meta.fromJson(start);
            byte[] header = expect(in.next(), SaveFile.HEADER);
            ZipWriter.write(zip, DemoEntries.START, start);
            ZipWriter.write(zip, SaveFile.HEADER, header);
            new DemoPacker(
                            zip,
                            meta,
                            Packets.first(header, Packet.Welcome.class).schema())
                    .copy(in, progress);
        } catch (MalformedException e) {
            throw new DoppelException(source + " is damaged: " + e.getMessage(), e);
        } catch (DoppelException e) {
            throw new DoppelException("cannot open " + source + ": " + e.getMessage(), e);
        }
    }

    private static ZipWalk walk(Path source) {
        try {
            return ZipWalk.of(source);
        } catch (IOException e) {
            throw DoppelException.ofFile("cannot read", source, e);
        }
    }

    private static byte[] expect(ZipWalk.@Nullable Entry entry, String name) {
        if (entry == null || !entry.name().equals(name)) {
            throw new MalformedException(GameArchive.NO_DIRECTORY);
        }
        return entry.bytes();
    }

    private void copy(ZipWalk in, Progress progress) throws IOException {
        mirror.addListener(this);
        boolean complete = false;
        try {
            for (ZipWalk.Entry entry = in.next(); entry != null; entry = in.next()) {
                if (entry.name().equals(Meta.ENTRY)) {
                    complete = Meta.fromJson(entry.bytes()).complete();
                    break;
                }
                take(entry.name(), entry.bytes());
                progress.reached(in.share());
            }
        } catch (DoppelException damage) {
            if (segments.isEmpty()) {
                throw damage;
            }
        }
        if (segments.isEmpty()) {
            throw new MalformedException("it ends before its first frame");
        }
        finishSegment();
        if (screenshot != null) {
            ZipWriter.write(zip, SaveFile.SCREENSHOT, screenshot);
        }
        ZipWriter.write(zip, Meta.ENTRY, collector.meta(complete).toJson());
        ZipWriter.write(zip, DemoIndex.ENTRY, JsonText.writeIndented(new DemoIndex(segments, marks)));
    }

    /** Names have no checksum, so an unexpected one is damage: skipping it could leave out frames. */
    private void take(String name, byte[] bytes) throws IOException {
        int segment = segments.size() - 1;
        if (inSegment && name.equals(DemoEntries.frames(segment))) {
            Packets.each(bytes, Packet.Frame.class, frame -> {
                mirror.apply(frame);
                frames.counted(frame.encode());
            });
        } else if (inSegment && name.equals(DemoEntries.camera(segment))) {
            camera.raw(bytes);
        } else if (name.equals(DemoEntries.keyframe(segment + 1))) {
            startSegment(bytes);
        } else if (name.equals(DemoEntries.baseline(settings.size()))) {
            // The last map's frames go first, so that a file cut here still has them.
            finishSegment();
            settings.add(Packets.first(bytes, Packet.Offer.class).setting());
            deflatedBaselines.add(Bytes.deflate(bytes));
            ZipWriter.write(zip, name, bytes);
        } else if (name.equals(SaveFile.SCREENSHOT)) {
            screenshot = bytes;
        } else if (!name.equals(DemoEntries.PROGRESS)) {
            throw new MalformedException("the entry " + PlainText.line(name, 80) + " is out of place");
        }
    }

    private void startSegment(byte[] keyframe) throws IOException {
        Packet.Offer offer = Packets.first(keyframe, Packet.Offer.class);
        int frame = Packets.first(keyframe, Packet.Mark.class).moment().frame();
        int baseline = settings.indexOf(offer.setting());
        boolean continues = !segments.isEmpty() && offer.epoch() == epoch;
        if (baseline < 0 || (continues ? frame != collector.lastFrame() : frame < collector.lastFrame())) {
            throw new MalformedException("a keyframe does not follow from what is before it");
        }
        if (!continues) {
            World world = new World(schema);
            Baseline.apply(Bytes.inflate(deflatedBaselines.get(baseline)), schema, world);
            mirror.begin(schema, world, offer.setting(), Baseline.apply(keyframe, schema, world));
            mark(DemoIndex.Mark.MAP, offer.setting().map());
            epoch = offer.epoch();
        }
        finishSegment();
        ZipWriter.write(zip, DemoEntries.keyframe(segments.size()), keyframe);
        segments.add(new DemoIndex.Segment(frame, epoch, baseline));
        inSegment = true;
    }

    /** Empty entries are written too, so that a reader can tell a quiet segment from a lost one. */
    private void finishSegment() throws IOException {
        if (inSegment) {
            if (hasCamera) {
                ZipWriter.write(zip, DemoEntries.camera(segments.size() - 1), camera.toBytes());
            }
            ZipWriter.write(zip, DemoEntries.frames(segments.size() - 1), frames.toBytes());
        }
        inSegment = false;
        camera.clear();
        frames.clear();
    }

    @Override
    public void announced(Event event) {
        mark(event.layout().name(), DemoIndex.Mark.textOf(event));
    }

    private void mark(String kind, String text) {
        if (marks.size() < MAX_MARKS) {
            marks.add(new DemoIndex.Mark(mirror.moment().frame(), kind, PlainText.line(text, Meta.TEXT_CHARACTERS)));
        }
    }
}
