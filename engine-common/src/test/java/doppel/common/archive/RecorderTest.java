package doppel.common.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.common.game.Setting;
import doppel.common.state.Moment;
import doppel.common.state.Reference;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.function.IOFunction;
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

    @Test
    void aKilledRecordingOpensUpToItsLastSecondAndCanBeRepaired() throws IOException {
        try (Tape tape = new Tape(folder.resolve("a.demo.zip"))) {
            Path killed = Files.write(
                    folder.resolve("killed.demo.zip"), tape.playAll().killed());
            assertPlays(tape, killed, tape.lastFrame() - Tape.TICS_PER_SECOND);

            Demo.repair(killed, killed, Progress.NONE);

            assertPlays(tape, killed, tape.lastFrame() - Tape.TICS_PER_SECOND);
            try (Demo demo = Demo.open(killed)) {
                demo.verify(Progress.NONE);
                assertThat(demo.needsRepair()).isFalse();
            }
        }
    }

    @Test
    void aFullDiskStopsTheRecordingAndNothingElse() {
        IOFunction<Path, OutputStream> small = file -> new java.io.FilterOutputStream(Files.newOutputStream(file)) {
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
        Recorders recorders = new Recorders();
        recorders.switchTo(tape.playAll().recorder);

        assertThatThrownBy(() -> recorders.finish().join())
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

        new DemoRecorder(earlier, Meta.Kind.CLIENT_DEMO, GameIdentity.UNKNOWN).close();
        new DemoRecorder(folder.resolve("new.demo.zip"), Meta.Kind.CLIENT_DEMO, GameIdentity.UNKNOWN).close();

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

    @Test
    void endingARecordingDoesNotWaitForTheDisk() {
        CompletableFuture<Boolean> awake =
                new CompletableFuture<Boolean>().completeOnTimeout(false, 1, TimeUnit.MINUTES);
        Tape tape = new Tape(
                folder.resolve("a.demo.zip"),
                file -> {
                    awake.join();
                    return Files.newOutputStream(file);
                },
                Tape.SCHEMA);
        Recorders recorders = new Recorders();
        recorders.switchTo(tape.play(5).recorder);

        CompletableFuture<Void> finished = recorders.finish();
        assertThat(finished).isNotDone();
        awake.complete(true);
        finished.join();

        assertThat(Meta.of(tape.file).complete()).isTrue();
    }

    @Test
    void aSecondRecordingToOneFileIsNotReplacedByTheFirst() {
        Tape first = new Tape(folder.resolve("a.demo.zip")).playAll();
        Recorders recorders = new Recorders();
        recorders.switchTo(first.recorder);

        DemoRecorder second =
                recorders.switchTo(new DemoRecorder(first.file, Meta.Kind.SERVER_DEMO, new GameIdentity("second", 0)));
        assertThat(first.recorder.finish()).isDone();
        second.begin(first.save().world(), Setting.NONE, Moment.START, Reference.NONE);
        recorders.finish().join();

        assertThat(Meta.of(first.file).identity().lineage()).isEqualTo("second");
    }
}
