package doppel.common.archive;

import doppel.common.DoppelException;
import doppel.common.mirror.Mirror;
import doppel.common.state.Event;
import doppel.common.state.Schema;
import doppel.common.state.World;
import doppel.common.wire.Baseline;
import doppel.common.wire.Bytes;
import doppel.common.wire.MalformedException;
import doppel.common.wire.Moment;
import doppel.common.wire.Packet;
import doppel.common.wire.Setting;
import doppel.common.wire.WireOut;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import net.lingala.zip4j.io.inputstream.ZipInputStream;
import net.lingala.zip4j.io.outputstream.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Turns a journal, or what is left of a demo, into a clean ZIP. It replays the entries in order to make the index, and
 * stops at the first that is damaged.
 */
final class DemoPacker implements Mirror.Listener {
    private final ZipOutputStream zip;
    private final Meta start;
    private final Schema schema;
    private final Mirror mirror = new Mirror(false);
    private final List<byte[]> baselines = new ArrayList<>();
    private final List<DemoIndex.Segment> segments = new ArrayList<>();
    private final List<DemoIndex.Mark> marks = new ArrayList<>();
    private final Set<String> players = new LinkedHashSet<>();
    private final WireOut frames = new WireOut();
    private final WireOut camera = new WireOut();
    private Setting firstSetting = Setting.NONE;
    private byte @Nullable [] screenshot;
    private int lastFrame;

    private DemoPacker(ZipOutputStream zip, Meta start, Schema schema) {
        this.zip = zip;
        this.start = start;
        this.schema = schema;
    }

    static void pack(Path source, Path target) {
        try (ZipInputStream in = new ZipInputStream(new BufferedInputStream(Files.newInputStream(source)))) {
            byte[] start = expect(in, DemoEntries.START);
            byte[] header = expect(in, SaveFile.HEADER);
            Meta meta = Meta.fromJson(start);
            Schema schema = Packets.first(header, Packet.Welcome.class).schema();
            AtomicFile.write(target, out -> {
                try (ZipOutputStream zip = new ZipOutputStream(out);
                        in) {
                    ZipEntries.write(zip, DemoEntries.START, start);
                    ZipEntries.write(zip, SaveFile.HEADER, header);
                    new DemoPacker(zip, meta, schema).copy(in);
                }
            });
        } catch (MalformedException e) {
            throw new DoppelException(source + " is damaged: " + e.getMessage(), e);
        } catch (IOException e) {
            throw DoppelException.ofFile("cannot read", source, e);
        }
    }

    private static byte[] expect(ZipInputStream in, String name) {
        ZipEntries.Entry entry = ZipEntries.next(in);
        if (entry == null || !entry.name().equals(name)) {
            throw new MalformedException("it is cut short, or its ZIP directory is broken");
        }
        return entry.bytes();
    }

    private void copy(ZipInputStream in) throws IOException {
        mirror.addListener(this);
        boolean complete = false;
        try {
            for (ZipEntries.Entry entry = ZipEntries.next(in); entry != null; entry = ZipEntries.next(in)) {
                if (entry.name().equals(Meta.ENTRY)) {
                    complete = Meta.fromJson(entry.bytes()).complete();
                    break;
                }
                take(entry.name(), entry.bytes());
            }
        } catch (MalformedException damage) {
            complete = false;
        }
        if (segments.isEmpty()) {
            throw new MalformedException("it ends before its first frame");
        }
        finishSegment();
        if (screenshot != null) {
            ZipEntries.write(zip, SaveFile.SCREENSHOT, screenshot);
        }
        ZipEntries.write(
                zip,
                Meta.ENTRY,
                new Meta(
                                start.kind(),
                                start.game(),
                                start.ticsPerSecond(),
                                start.lineage(),
                                start.created(),
                                firstSetting,
                                List.copyOf(players),
                                segments.get(0).firstTic(),
                                lastFrame,
                                complete)
                        .toJson());
        ZipEntries.write(zip, DemoIndex.ENTRY, Json.write(new DemoIndex(segments, marks)));
    }

    /** Names have no checksum, so an unexpected one is damage: skipping it could leave out frames. */
    private void take(String name, byte[] bytes) throws IOException {
        int segment = segments.size() - 1;
        if (name.equals(DemoEntries.frames(segment))) {
            for (Packet.Frame frame : Packets.all(bytes, Packet.Frame.class)) {
                mirror.apply(frame);
                frames.counted(frame.encode());
                lastFrame = mirror.moment().frame();
            }
        } else if (name.equals(DemoEntries.camera(segment))) {
            camera.raw(bytes);
        } else if (name.equals(DemoEntries.keyframe(segment + 1))) {
            startSegment(bytes);
        } else if (name.equals(DemoEntries.baseline(baselines.size()))) {
            // The last map's frames go first, so that a file cut here still has them.
            finishSegment();
            baselines.add(Bytes.deflate(bytes));
            ZipEntries.write(zip, name, bytes);
        } else if (name.equals(SaveFile.SCREENSHOT)) {
            screenshot = bytes;
        } else {
            throw new MalformedException("an entry is out of place");
        }
    }

    private void startSegment(byte[] keyframe) throws IOException {
        Packet.Offer offer = Packets.first(keyframe, Packet.Offer.class);
        if (offer.epoch() < 0 || offer.epoch() >= baselines.size()) {
            throw new MalformedException("a keyframe has no baseline");
        }
        World world = new World(schema);
        Baseline.apply(Bytes.inflate(baselines.get(offer.epoch())), schema, world);
        Moment moment = Baseline.apply(keyframe, schema, world);
        finishSegment();
        if (segments.isEmpty()) {
            firstSetting = offer.setting();
        }
        if (!offer.setting().map().equals(mirror.setting().map())) {
            marks.add(new DemoIndex.Mark(
                    moment.frame(), DemoIndex.Mark.MAP, offer.setting().map()));
        }
        mirror.begin(schema, world, offer.setting(), moment);
        ZipEntries.write(zip, DemoEntries.keyframe(segments.size()), keyframe);
        segments.add(new DemoIndex.Segment(moment.frame()));
        lastFrame = moment.frame();
    }

    private void finishSegment() throws IOException {
        if (mirror.hasWorld()) {
            players.addAll(Meta.playersOf(mirror.world()));
        }
        if (camera.size() > 0) {
            ZipEntries.write(zip, DemoEntries.camera(segments.size() - 1), camera.toBytes());
        }
        if (frames.size() > 0) {
            ZipEntries.write(zip, DemoEntries.frames(segments.size() - 1), frames.toBytes());
        }
        camera.clear();
        frames.clear();
    }

    @Override
    public void announced(Event event) {
        String text = event.layout().fields().stream()
                .map(event::text)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(": "));
        marks.add(new DemoIndex.Mark(mirror.moment().frame(), event.layout().name(), text));
    }
}
