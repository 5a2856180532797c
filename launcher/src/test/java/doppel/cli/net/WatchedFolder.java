package doppel.cli.net;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.archive.GameIdentity;
import doppel.common.archive.Meta;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** A folder that several games share, and what it held when it was last looked at. */
final class WatchedFolder {
    private record Content(Path file, Meta meta) {}

    final Path path;
    private Map<ByteBuffer, Content> contents = Map.of();

    WatchedFolder(Path path) {
        this.path = path;
    }

    /** Each save or demo is still there to the byte, if under another name, unless its own game has replaced it. */
    void assertKept() {
        Map<ByteBuffer, Content> now = read();
        contents.forEach((bytes, before) -> assertThat(
                        now.containsKey(bytes) || now.values().stream().anyMatch(after -> replaces(after, before)))
                .as("whether %s was kept", before.file().getFileName())
                .isTrue());
        contents = now;
    }

    private static boolean replaces(Content after, Content before) {
        return after.file().equals(before.file())
                && after.meta().kind() == Meta.Kind.SAVE
                && after.meta().identity().isSameGame(before.meta().identity())
                && after.meta().label().name().equals(before.meta().label().name());
    }

    boolean hasSaveOf(GameIdentity moment) {
        assertKept();
        return contents.values().stream()
                .map(Content::meta)
                .anyMatch(
                        meta -> meta.kind() == Meta.Kind.SAVE && meta.identity().equals(moment));
    }

    private Map<ByteBuffer, Content> read() {
        Map<ByteBuffer, Content> found = new HashMap<>();
        try {
            for (File file : Objects.requireNonNullElse(path.toFile().listFiles(), new File[0])) {
                ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file.toPath()));
                Content known = contents.get(bytes);
                found.put(bytes, new Content(file.toPath(), known == null ? Meta.of(file.toPath()) : known.meta()));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return found;
    }
}
