package doppel.common.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.common.Release;
import doppel.common.Versions;
import doppel.common.state.Field;
import doppel.common.state.FieldType;
import doppel.common.state.Schema;
import doppel.common.state.Table;
import doppel.common.state.World;
import doppel.common.wire.Packet;
import doppel.common.wire.WireIn;
import doppel.common.wire.WireOut;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files whose schema has a field more, a field less and another order than the game's. */
class OtherReleaseTest {
    /** Beside {@link Tape#SCHEMA}: {@code x} is gone, though {@code speed} was sent as following it; {@code mana} is new. */
    private static final Schema LATER = Tape.schema("label", "mana", "health", "speed");

    @TempDir
    Path folder;

    private Tape tape;

    @BeforeEach
    void record() {
        tape = Tape.of(folder.resolve("a.demo.zip"));
    }

    private static List<Object> column(World world, String name) {
        Table dots = world.table("dots").orElseThrow();
        Field field = dots.layout().field(name).orElseThrow();
        return IntStream.range(0, dots.slots())
                .filter(dots::has)
                .<Object>mapToObj(slot -> field.type() == FieldType.TEXT
                        ? world.texts().get(dots.get(slot, field))
                        : dots.get(slot, field))
                .toList();
    }

    private static void assertCarriedOver(World read, World written) {
        assertThat(read.schema()).isSameAs(LATER);
        for (String kept : List.of("label", "health", "speed")) {
            assertThat(column(read, kept)).as(kept).isEqualTo(column(written, kept));
        }
        assertThat(column(read, "mana")).containsOnly(0);
    }

    @Test
    void aSaveOpens() throws IOException {
        Path file = Files.write(folder.resolve("a.save.zip"), SaveFile.encode(tape.save(), Optional.empty()));

        assertCarriedOver(SaveFile.read(file, LATER).world(), tape.save().world());
    }

    @Test
    void aDemoPlaysSeeksAndForks() throws IOException {
        try (Demo demo = Demo.open(tape.file)) {
            DemoCursor cursor = new DemoCursor(demo, LATER);
            for (int frame = tape.firstFrame(); frame <= tape.lastFrame(); frame++) {
                cursor.advanceTo(frame);
                assertCarriedOver(cursor.mirror().world(), tape.worldAt(frame));
            }
            for (int frame = tape.lastFrame(); frame >= tape.firstFrame(); frame--) {
                cursor.seek(frame);
                assertCarriedOver(cursor.mirror().world(), tape.worldAt(frame));
            }
            cursor.seek(165);
            Path fork = Files.write(folder.resolve("fork.save.zip"), SaveFile.encode(cursor.fork(), Optional.empty()));
            assertCarriedOver(SaveFile.read(fork, LATER).world(), tape.worldAt(165));
        }
    }

    /** Makes a file one of release 9.1. */
    private static void backFromTheFuture(Path file) throws IOException {
        Schema own = Tape.SCHEMA;
        Schema later = new Schema(
                own.game(), own.ticsPerSecond(), own.tables(), own.events(), own.command(), new Release(9, 1));
        Zips.edit(
                file,
                entries -> entries.compute(SaveFile.HEADER, (name, bytes) -> {
                    WireIn rest = new WireIn(bytes);
                    rest.counted();
                    return new WireOut()
                            .counted(new Packet.Welcome(later).encode())
                            .raw(rest.rest())
                            .toBytes();
                }));
    }

    @Test
    void aLaterReleasesSaveIsResumedOnlyIfNothingOfItIsLost() throws IOException {
        Path file = Files.write(folder.resolve("a.save.zip"), SaveFile.encode(tape.save(), Optional.empty()));
        backFromTheFuture(file);
        Schema noDots = Schema.of("tape", 35, List.of(), List.of(), List.of());

        assertThat(SaveFile.read(file, Tape.SCHEMA).world().hash())
                .isEqualTo(tape.save().world().hash());
        assertThatThrownBy(() -> SaveFile.read(file, LATER))
                .hasMessageContainingAll("a.save.zip", "Doppel 9.1", "has dots.x,", "Doppel " + Release.CURRENT);
        assertThatThrownBy(() -> SaveFile.read(file, noDots)).hasMessageContaining("has dots,");
    }

    @Test
    void aLaterReleasesDemoPlaysButIsNotTakenOverAtALossEvenByWayOfACutAndAFork() throws IOException {
        backFromTheFuture(tape.file);
        Path cut = folder.resolve("cut.demo.zip");
        try (Demo demo = Demo.open(tape.file)) {
            DemoCursor cursor = new DemoCursor(demo, LATER);
            cursor.seek(165);
            assertCarriedOver(cursor.mirror().world(), tape.worldAt(165));
            assertThatThrownBy(cursor::fork).hasMessageContainingAll("a.demo.zip", "Doppel 9.1", "dots.x");
            DemoCutter.cut(demo, 165, 170, cut, world -> Optional.empty(), Progress.NONE);
        }
        try (Demo demo = Demo.open(cut)) {
            SavedGame whole = new DemoCursor(demo, demo.schema()).fork();
            Path fork = Files.write(folder.resolve("fork.save.zip"), SaveFile.encode(whole, Optional.empty()));
            assertThatThrownBy(() -> SaveFile.read(fork, LATER)).hasMessageContaining("Doppel 9.1");
        }
    }

    @Test
    void unknownEntriesAndPacketsAreSkipped() throws IOException {
        byte[] unknown = new WireOut().counted(new byte[] {(byte) 250, 1, 2, 3}).toBytes();
        Zips.edit(tape.file, entries -> {
            entries.replaceAll((name, bytes) -> name.endsWith(".json")
                    ? bytes
                    : new WireOut().raw(unknown).raw(bytes).toBytes());
            entries.put("notes/later.txt", new byte[10]);
        });

        try (Demo demo = Demo.open(tape.file)) {
            demo.verify(Progress.NONE);
            DemoCursor cursor = new DemoCursor(demo, Tape.SCHEMA);
            cursor.advanceTo(tape.lastFrame());
            tape.assertAt(cursor, tape.lastFrame());
        }
    }

    @Test
    void aFileThatIsTooNewNamesBothVersions() throws IOException {
        Zips.edit(
                tape.file,
                entries -> entries.put("meta.json", "{\"format\": 999, \"program\": \"9.1\"}".getBytes(UTF_8)));

        assertThatThrownBy(() -> Demo.open(tape.file))
                .hasMessageContainingAll(
                        "a.demo.zip",
                        "format 999",
                        "Doppel 9.1",
                        "Doppel " + Versions.PROGRAM,
                        "format " + Versions.FORMAT);
    }

    @Test
    void aFileOfAnotherGameSaysSo() {
        Schema chess = Schema.of("chess", 1, List.of(), List.of(), List.of());
        try (Demo demo = Demo.open(tape.file)) {
            assertThatThrownBy(() -> new DemoCursor(demo, chess))
                    .hasMessageContainingAll("a.demo.zip", "of the game tape, not chess");
        }
    }
}
