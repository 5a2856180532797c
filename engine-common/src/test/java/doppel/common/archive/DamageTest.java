package doppel.common.archive;

import static doppel.common.state.Audience.SERVER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.common.DoppelException;
import doppel.common.state.World;
import doppel.common.wire.Baseline;
import doppel.common.wire.WireOut;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A file that is cut off or has a byte changed gives true worlds or a clear error. A sweep tries every byte. */
class DamageTest {
    private static final int TRIES = Boolean.getBoolean("doppel.sweep") ? Integer.MAX_VALUE : 250;

    @TempDir
    Path folder;

    /** Returns the share of the damaged files that were read to their end. */
    private double tryEach(byte[] whole, Consumer<Path> read) throws IOException {
        Path file = folder.resolve("damaged.zip");
        Random random = new Random(3);
        int stride = Math.max(1, whole.length / TRIES);
        int tried = 0;
        int readable = 0;
        for (int at = 0; at < whole.length; at += 1 + random.nextInt(2 * stride - 1)) {
            byte[] changed = whole.clone();
            changed[at] ^= (byte) (random.nextBoolean() ? 1 << random.nextInt(8) : random.nextInt(1, 256));
            for (byte[] damaged : List.of(Arrays.copyOf(whole, at), changed)) {
                Files.write(file, damaged);
                tried++;
                try {
                    read.accept(file);
                    readable++;
                } catch (DoppelException refused) {
                    assertThat(refused)
                            .as("byte %d", at)
                            .hasMessageContaining(file.toString())
                            .hasMessageNotContaining("\n");
                }
            }
        }
        return (double) readable / tried;
    }

    private static void play(Tape tape, Path file) {
        Meta.of(file);
        try (Demo demo = Demo.open(file)) {
            DemoCursor cursor = new DemoCursor(demo, Tape.SCHEMA);
            int last = demo.meta().lastTic();
            for (int frame = tape.firstFrame(); frame < last; frame++) {
                cursor.advanceTo(frame);
                tape.assertAt(cursor, frame);
            }
            cursor.seek(last);
            // Cut just before a new map's keyframe, the demo ends on that frame of the old one.
            if (cursor.mirror().world().tic() == tape.worldAt(last).tic()) {
                tape.assertAt(cursor, last);
            } else {
                assertThat(last).isIn(170, 180);
            }
        }
    }

    @Test
    void aFinishedDemo() throws IOException {
        Tape tape = Tape.of(folder.resolve("a.demo.zip"));

        assertThat(tryEach(Files.readAllBytes(tape.file), file -> play(tape, file)))
                .isBetween(0.5, 0.99);
    }

    @Test
    void aKilledRecording() throws IOException {
        try (Tape tape = new Tape(folder.resolve("a.demo.zip"))) {
            assertThat(tryEach(tape.playAll().killed(), file -> play(tape, file)))
                    .isGreaterThan(0.9);
        }
    }

    @Test
    void aSave() throws IOException {
        SavedGame save = Tape.of(folder.resolve("a.demo.zip")).save();

        double readable = tryEach(SaveFile.encode(save, Optional.empty()), file -> {
            Meta.of(file);
            assertThat(SaveFile.read(file, Tape.SCHEMA).world().hash())
                    .isEqualTo(save.world().hash());
        });

        // What is left is a changed date or the like, which no reader uses.
        assertThat(readable).isLessThan(0.3);
    }

    @Test
    void lostFramesAreNotTakenForAQuietSpell() throws IOException {
        Tape tape = Tape.of(folder.resolve("a.demo.zip"));
        Zips.edit(tape.file, entries -> entries.put("frames/00000", new byte[0]));

        assertThatThrownBy(() -> play(tape, tape.file))
                .hasMessageContaining("in frames/00000, the frames end at tic 100");
    }

    @Test
    void verifyNamesAKeyframeThatDiffersFromItsFrames() throws IOException {
        Tape tape = Tape.of(folder.resolve("a.demo.zip"));
        World wrong = tape.worldAt(160).copy();
        wrong.tables().get(0).create();
        WireOut extra = new WireOut();
        Baseline.encode(tape.worldAt(160).tables().get(0), wrong.tables().get(0), SERVER, extra);
        Zips.edit(
                tape.file,
                entries -> entries.compute(
                        "keyframes/00001",
                        (name, bytes) -> new WireOut().raw(bytes).raw(extra).toBytes()));

        try (Demo demo = Demo.open(tape.file)) {
            assertThatThrownBy(() -> demo.verify(Progress.NONE))
                    .hasMessageContaining("in keyframes/00001, the world differs");
        }
    }
}
