package doppel.common.archive;

import doppel.common.DoppelException;
import doppel.common.state.Schema;
import doppel.common.state.World;
import doppel.common.wire.Baseline;
import doppel.common.wire.MalformedException;
import doppel.common.wire.Packet;
import doppel.common.wire.Setting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An open demo. One whose recording was cut off opens too, through a clean copy of its readable part. */
public final class Demo implements AutoCloseable {
    /** The state at the start of a segment, as packets to apply to one of the demo's baselines. */
    record Keyframe(int baseline, int seat, Setting setting, byte[] packets) {}

    private final ZipReader zip;
    private final @Nullable Path copy;
    private final Meta meta;
    private final Schema schema;
    private final DemoIndex index;

    private Demo(Path named, @Nullable Path copy) {
        this.copy = copy;
        zip = ZipReader.open(copy == null ? named : copy);
        meta = zip.meta();
        if (meta.kind() == Meta.Kind.SAVE) {
            throw new DoppelException(named + " is a save, not a demo; `doppel play --load` resumes it");
        }
        schema = zip.decode(
                SaveFile.HEADER,
                bytes -> Packets.first(bytes, Packet.Welcome.class).schema());
        index = zip.decode(DemoIndex.ENTRY, DemoIndex::fromJson);
    }

    public static Demo open(Path file) {
        if (ZipReader.isWhole(file)) {
            return new Demo(file, null);
        }
        try {
            Path copy = Files.createTempFile("doppel", DemoRecorder.ENDING);
            copy.toFile().deleteOnExit();
            repair(file, copy);
            return new Demo(file, copy);
        } catch (IOException e) {
            throw DoppelException.ofFile("cannot make a temporary copy of", file, e);
        }
    }

    /** Writes all that is readable of a demo as a clean ZIP. The target may be the source. */
    public static void repair(Path source, Path target) {
        DemoPacker.pack(source, target);
    }

    public Meta meta() {
        return meta;
    }

    /** The schema that the demo was written with. */
    public Schema schema() {
        return schema;
    }

    public DemoIndex index() {
        return index;
    }

    /** Whether the file lacks its ZIP directory, as that of a killed recorder does. */
    public boolean needsRepair() {
        return copy != null;
    }

    public int segmentAt(int frame) {
        return index.segmentAt(frame);
    }

    public List<Packet.Frame> frames(int segment) {
        return packets(DemoEntries.frames(segment), Packet.Frame.class);
    }

    /** The camera track of a client's demo, with its commands. */
    public List<Packet> camera(int segment) {
        return packets(DemoEntries.camera(segment), Packet.class);
    }

    /** Reads every entry and plays every frame, checking that each keyframe equals the frames before it. */
    public void verify() {
        zip.names().forEach(zip::read);
        DemoCursor cursor = new DemoCursor(this, schema);
        for (int segment = 0; segment < index.segments().size(); segment++) {
            camera(segment);
            cursor.advanceTo(index.segments().get(segment).firstTic());
        }
        cursor.advanceTo(meta.lastTic());
        if (cursor.mirror().moment().frame() != meta.lastTic()) {
            throw damaged(index.segments().size() - 1, new MalformedException("frames are missing"));
        }
    }

    Keyframe keyframe(int segment) {
        return zip.decode(DemoEntries.keyframe(segment), bytes -> {
            Packet.Offer offer = Packets.first(bytes, Packet.Offer.class);
            return new Keyframe(offer.epoch(), offer.seat(), offer.setting(), bytes);
        });
    }

    World baseline(int number, Schema own) {
        return zip.decode(DemoEntries.baseline(number), bytes -> {
            World world = new World(Packets.requireGame(schema, own));
            Baseline.apply(bytes, schema, world);
            return world;
        });
    }

    DoppelException damaged(int segment, MalformedException cause) {
        return zip.damaged(DemoEntries.frames(segment), cause);
    }

    private <T extends Packet> List<T> packets(String entry, Class<T> type) {
        return zip.has(entry) ? zip.decode(entry, bytes -> Packets.all(bytes, type)) : List.of();
    }

    @Override
    public void close() {
        zip.close();
        if (copy != null) {
            copy.toFile().delete();
        }
    }
}
