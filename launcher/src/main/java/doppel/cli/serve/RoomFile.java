package doppel.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.archive.OutputFile;
import doppel.common.wire.RoomCode;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.io.IOUtils;

/**
 * Keeps a dedicated room's code from one start to the next, and with it the room's saves, which note that code. Servers
 * that share a folder may each have a room of one name. A running room holds a lock on its file, and the others are
 * told apart by their port and their mode.
 */
final class RoomFile implements AutoCloseable {
    private final FileChannel channel;

    /** The port, the mode, and each code that the room has had, from its first. */
    private final List<String> words;

    private RoomFile(FileChannel channel, List<String> words) {
        this.channel = channel;
        this.words = words;
    }

    /** Takes the file that fits best of those that no running room has, or makes a new one. */
    static RoomFile claim(Path folder, String room, int port, String mode) throws IOException {
        Path stem = Files.createDirectories(folder).resolve(room.toLowerCase(Locale.ROOT) + ".txt");
        List<RoomFile> idle = new ArrayList<>();
        try {
            for (Path file :
                    OutputFile.numbered(stem, 1).takeWhile(Files::exists).toList()) {
                lock(file).ifPresent(idle::add);
            }
            Optional<RoomFile> best = idle.stream()
                    .filter(file -> file.has(port) || file.has(mode) || port == 0 || file.has(0))
                    .max(Comparator.comparing((RoomFile file) -> file.has(port)).thenComparing(file -> file.has(mode)));
            best.ifPresent(idle::remove);
            while (best.isEmpty()) {
                best = lock(OutputFile.firstFree(OutputFile.numbered(stem, 1)));
            }
            best.get().words.set(0, String.valueOf(port));
            best.get().words.set(1, mode);
            return best.get();
        } finally {
            idle.forEach(RoomFile::close);
        }
    }

    private static Optional<RoomFile> lock(Path file) throws IOException {
        FileChannel channel =
                FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
        try {
            if (channel.tryLock() != null) {
                String text = new String(Channels.newInputStream(channel).readAllBytes(), UTF_8).strip();
                List<String> words = List.of(text.split("\\s+"));
                return Optional.of(new RoomFile(channel, new ArrayList<>(words.size() < 2 ? List.of("0", "") : words)));
            }
        } catch (OverlappingFileLockException heldByThisProcess) {
            // As if another process had it.
        }
        channel.close();
        return Optional.empty();
    }

    private boolean has(int port) {
        return words.get(0).equals(String.valueOf(port));
    }

    private boolean has(String mode) {
        return words.get(1).equals(mode);
    }

    /** From the first to the present one. */
    List<String> codes() {
        return words.stream().skip(2).filter(RoomCode::isCode).toList();
    }

    void keep(String code) throws IOException {
        words.subList(2, words.size()).remove(code);
        words.add(code);
        ByteBuffer line = UTF_8.encode(String.join(" ", words) + "\n");
        // In place, since a file that was renamed over this one would not be locked.
        channel.truncate(channel.write(line, 0));
        channel.force(true);
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(channel);
    }
}
