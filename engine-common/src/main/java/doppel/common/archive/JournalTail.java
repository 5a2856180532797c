package doppel.common.archive;

import doppel.common.DoppelException;
import doppel.common.wire.MalformedException;
import doppel.common.zip.ZipWalk;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;

/** Finds the meta of a recording that is under way or was killed, from the last entries of its file alone. */
final class JournalTail {
    /** Where the name starts in a ZIP entry's header. */
    private static final int NAME_OFFSET = 30;

    private static final int[] TAIL_BYTES = {16 << 10, 4 << 20};

    private JournalTail() {}

    /** Empty if there is none near the end, as in a finished demo that was cut short. */
    static Optional<Meta> meta(Path file) {
        try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
            long length = in.length();
            for (int size : TAIL_BYTES) {
                byte[] tail = new byte[(int) Math.min(length, size)];
                in.seek(length - tail.length);
                in.readFully(tail);
                Optional<Meta> found = lastMeta(tail);
                if (found.isPresent()) {
                    return found;
                }
            }
            return Optional.empty();
        } catch (IOException | DoppelException unreadable) {
            // Reading the whole file will say what is wrong.
            return Optional.empty();
        }
    }

    private static Optional<Meta> lastMeta(byte[] tail) {
        String text = new String(tail, StandardCharsets.ISO_8859_1);
        int last = Math.max(text.lastIndexOf(Meta.ENTRY), text.lastIndexOf(DemoEntries.PROGRESS));
        // The very last entry may be the one that was being written.
        return metaAt(tail, last).or(() -> metaAt(tail, text.lastIndexOf(DemoEntries.PROGRESS, last - 1)));
    }

    private static Optional<Meta> metaAt(byte[] tail, int name) {
        if (name < NAME_OFFSET) {
            return Optional.empty();
        }
        try (ZipWalk walk = ZipWalk.of(tail, name - NAME_OFFSET)) {
            return Optional.ofNullable(walk.next())
                    .map(entry -> Meta.fromJson(entry.bytes()))
                    .filter(meta -> meta.kind() != Meta.Kind.SAVE);
        } catch (IOException | MalformedException broken) {
            return Optional.empty();
        }
    }
}
