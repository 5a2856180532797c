package doppel.common.archive;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecorderTest {
    @TempDir
    Path folder;

    private static void assertPlays(Tape tape, Path file, int atLeastTo) {
        try (Demo demo = Demo.open(file)) {
            DemoCursor cursor = new DemoCursor(demo, Tape.SCHEMA);
            cursor.advanceTo(Integer.MAX_VALUE);
            assertThat(demo.meta().lastTic()).isGreaterThanOrEqualTo(atLeastTo);
            assertThat(demo.meta().complete()).isFalse();
            tape.assertAt(cursor, demo.meta().lastTic());
        }
    }

    /** D4. */
    @Test
    void aKilledRecordingOpensUpToItsLastSecondAndCanBeRepaired() throws IOException {
        try (Tape tape = new Tape(folder.resolve("a.demo.zip"))) {
            Path killed = Files.write(
                    folder.resolve("killed.demo.zip"), tape.playAll().killed());
            assertPlays(tape, killed, tape.lastFrame() - Tape.TICS_PER_SECOND);

            Demo.repair(killed, killed, Progress.NONE);

            assertPlays(tape, killed, tape.lastFrame() - Tape.TICS_PER_SECOND);
            try (Demo demo = Demo.open(killed)) {
                demo.verify();
                assertThat(demo.needsRepair()).isFalse();
            }
        }
    }

    /** D4. */
    @Test
    void aFullDiskStopsTheRecordingAndNothingElse() {
        DemoRecorder.Disk small = file -> new java.io.FilterOutputStream(Files.newOutputStream(file)) {
            private int free = 12_000;

            @Override
            public void write(int octet) throws IOException {
                if (free-- <= 0) {
                    throw new IOException("No space left on device");
                }
                super.write(octet);
            }
        };
        Tape tape = new Tape(folder.resolve("a.demo.zip"), small, Tape.SCHEMA);
        tape.playAll().close();

        assertThat(tape.recorder.failure().orElseThrow())
                .hasMessageContaining("a.demo.zip")
                .hasMessageContaining("No space left on device");
        assertPlays(tape, tape.file, tape.firstFrame() + 20);
    }

    @Test
    void listingARecordingThatIsUnderWayReadsOnlyItsEnd() throws IOException {
        try (Tape tape = new Tape(folder.resolve("a.demo.zip"))) {
            byte[] bytes = tape.playAll().killed();
            Meta replayed;
            try (Demo demo = Demo.open(tape.file)) {
                replayed = demo.meta();
            }
            Arrays.fill(bytes, 2, bytes.length - 2000, (byte) 0);
            Path hollow = Files.write(folder.resolve("hollow.demo.zip"), bytes);
            Path torn = Files.write(folder.resolve("torn.demo.zip"), Arrays.copyOf(bytes, bytes.length - 40));

            assertThat(Meta.of(hollow)).isEqualTo(replayed);
            assertThat(Meta.of(torn).lastTic()).isEqualTo(replayed.lastTic() - Tape.TICS_PER_SECOND);
        }
    }

    @Test
    void aRecordingThatNeverBeginsLeavesAnEarlierDemoAndNoNewFile() throws IOException {
        Path earlier = Files.writeString(folder.resolve("earlier.demo.zip"), "precious");

        new DemoRecorder(earlier, Meta.Kind.CLIENT_DEMO, Tape.SCHEMA, "").close();
        new DemoRecorder(folder.resolve("new.demo.zip"), Meta.Kind.CLIENT_DEMO, Tape.SCHEMA, "").close();

        assertThat(earlier).hasContent("precious");
        assertThat(folder.toFile().list()).containsExactly("earlier.demo.zip");
    }

    @Test
    void anInterruptDoesNotCutTheFinishingShort() {
        Tape tape = new Tape(folder.resolve("a.demo.zip")).play(5);
        Thread.currentThread().interrupt();
        tape.close();

        assertThat(Thread.interrupted()).isTrue();
        try (Demo demo = Demo.open(tape.file)) {
            assertThat(demo.needsRepair()).isFalse();
        }
    }

    @Test
    void theLastPictureWins() {
        try (Tape tape = new Tape(folder.resolve("a.demo.zip"))) {
            tape.recorder.screenshot(() -> Optional.of(new byte[] {1}));
            tape.play(5).recorder.screenshot(() -> Optional.of(new byte[] {2}));
        }
        assertThat(Meta.screenshot(folder.resolve("a.demo.zip"))).contains(new byte[] {2});
    }
}
