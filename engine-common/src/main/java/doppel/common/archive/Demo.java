package doppel.common.archive;

import doppel.common.DoppelException;
import doppel.common.mirror.Mirror;
import doppel.common.state.Schema;
import doppel.common.wire.Packet;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An open demo. One whose recording was cut off opens too, through a clean copy of its readable part. */
public final class Demo implements AutoCloseable {
    private final GameArchive zip;
    private final Path file;
    private final @Nullable Path copy;
    private final Meta meta;
    private final Schema schema;
    private final DemoIndex index;

    private Demo(Path file, GameArchive zip, @Nullable Path copy) {
        this.file = file;
        this.zip = zip;
        this.copy = copy;
        try {
            meta = zip.meta();
            if (meta.kind() == Meta.Kind.SAVE) {
                throw new DoppelException(file + " is a save, not a demo; `doppel play --load` resumes it");
            }
            schema = zip.decode(
                    SaveFile.HEADER,
                    bytes -> Packets.first(bytes, Packet.Welcome.class).schema());
            index = zip.decode(DemoIndex.ENTRY, bytes -> DemoIndex.fromJson(bytes, meta));
        } catch (RuntimeException e) {
            zip.close();
            throw e;
        }
    }

    public static Demo open(Path file) {
        return GameArchive.ifWhole(file).map(zip -> new Demo(file, zip, null)).orElseGet(() -> recover(file));
    }

    public Path file() {
        return file;
    }

    private static Demo recover(Path file) {
        Path copy = scratchFile(file);
        try {
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(copy))) {
                DemoPacker.pack(file, out, Progress.NONE);
            } catch (IOException e) {
                throw DoppelException.ofFile("cannot make a temporary copy of", file, e);
            }
            return new Demo(file, GameArchive.open(copy, file), copy);
        } catch (RuntimeException e) {
            copy.toFile().delete();
            throw e;
        }
    }

    /** A new temporary file, for work on another. */
    static Path scratchFile(Path subject) {
        try {
            Path scratch = Files.createTempFile("doppel", DemoRecorder.ENDING);
            scratch.toFile().deleteOnExit();
            return scratch;
        } catch (IOException e) {
            throw DoppelException.ofFile("cannot make a temporary file for", subject, e);
        }
    }

    /** Writes a demo, up to its first damage, as a clean ZIP. The target may be the source; another demo there is set aside. */
    public static void repair(Path source, Path target, Progress progress) {
        GameArchive.requireZip(source);
        if (!source.equals(target)) {
            OutputFile.makeWayForDemo(target);
        }
        DemoPacker.pack(source, target, progress);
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

    Optional<byte[]> screenshot() {
        return zip.screenshot();
    }

    /** The compressed size of each top-level entry or folder. */
    public Map<String, Long> storedBytes() {
        return zip.storedBytes();
    }

    /** Whether the file lacks its ZIP directory, as that of a killed recorder does. */
    public boolean needsRepair() {
        return copy != null;
    }

    public void forEachFrame(int segment, Consumer<Packet.Frame> action) {
        forEach(DemoEntries.frames(segment), Packet.Frame.class, action);
    }

    /** The camera track of a client's demo, with its commands. A server's demo has none. */
    public void forEachCameraPacket(int segment, Consumer<Packet> action) {
        if (meta.kind() == Meta.Kind.CLIENT_DEMO) {
            forEach(DemoEntries.camera(segment), Packet.class, action);
        }
    }

    private <T extends Packet> void forEach(String entry, Class<T> type, Consumer<T> action) {
        zip.decode(entry, bytes -> {
            Packets.each(bytes, type, action);
            return bytes;
        });
    }

    /** Reads every entry and plays every frame, checking that each keyframe equals the frames before it. */
    public void verify(Progress progress) {
        zip.verify();
        DemoCursor cursor = new DemoCursor(this, schema);
        Keyframes keyframes = new Keyframes(this, schema);
        int count = index.segments().size();
        for (int segment = 0; segment < count; segment++) {
            forEachCameraPacket(segment, packet -> {});
            int first = index.segments().get(segment).firstTic();
            cursor.advanceTo(first);
            Mirror stored = keyframes.restore(segment);
            if (index.segmentAt(first) == segment
                    && stored.world().hash() != cursor.mirror().world().hash()) {
                throw zip.damaged(DemoEntries.keyframe(segment), "the world differs from what the frames give");
            }
            progress.reached((double) segment / count);
        }
        cursor.advanceTo(meta.lastTic());
    }

    GameArchive zip() {
        return zip;
    }

    @Override
    public void close() {
        zip.close();
        if (copy != null) {
            copy.toFile().delete();
        }
    }
}
