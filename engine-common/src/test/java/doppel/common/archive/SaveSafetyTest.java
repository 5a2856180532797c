package doppel.common.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SaveSafetyTest {
    @TempDir
    Path folder;

    private SaveFolder saves;
    private Path file;
    private byte[] earlier;

    @BeforeEach
    void save() {
        saves = new SaveFolder(folder.resolve("saves"));
        file = saves.fileOf("quick");
        earlier = SaveFile.encode(Tape.of(folder.resolve("a.demo.zip")).save(), Optional.empty());
        AtomicFile.write(file, earlier);
    }

    @Test
    void aKillDuringASaveWouldLeaveOnlyTheEarlierOneListed() {
        AtomicFile.write(file, out -> {
            out.write(new byte[100_000]);
            out.flush();
            assertThat(file).hasBinaryContent(earlier);
            assertThat(saves.list()).extracting(StoredFile::file).containsExactly(file);
        });
        assertThat(file).hasSize(100_000);
    }

    @Test
    void aFullDiskLeavesTheEarlierSaveAndNoLitter() {
        assertThatThrownBy(() -> AtomicFile.write(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("No space left on device");
                }))
                .hasMessageContainingAll("quick.save.zip", "No space left on device");

        assertThat(file).hasBinaryContent(earlier);
        assertThat(saves.path().toFile().list()).containsExactly("quick.save.zip");
    }

    @Test
    @org.junit.jupiter.api.condition.DisabledOnOs(
            value = org.junit.jupiter.api.condition.OS.WINDOWS,
            disabledReason = "an open file cannot be replaced")
    void aSaveThatIsReplacedWhileItIsReadStaysReadable() {
        try (GameArchive zip = GameArchive.open(file)) {
            AtomicFile.write(file, ZipWriter.zip(Map.of("other", new byte[1000])));

            assertThat(zip.meta().kind()).isEqualTo(Meta.Kind.SAVE);
        }
    }
}
