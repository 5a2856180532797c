package doppel.common.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.common.mirror.Mirror;
import doppel.common.state.Chat;
import doppel.common.state.Event;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SeekTest {
    @TempDir
    Path folder;

    private Tape tape;

    @BeforeEach
    void record() {
        tape = Tape.of(folder.resolve("a.demo.zip"));
    }

    @Test
    void anySeriesOfMovesGivesTheWorldThatWasRecorded() {
        Random random = new Random(2);
        try (Demo demo = Demo.open(tape.file)) {
            DemoCursor cursor = new DemoCursor(demo, Tape.SCHEMA);
            for (int move = 0; move < 1000; move++) {
                int frame = random.nextInt(tape.firstFrame(), tape.lastFrame() + 1);
                if (frame >= cursor.position() && random.nextBoolean()) {
                    cursor.advanceTo(frame);
                } else {
                    cursor.seek(frame);
                }
                tape.assertAt(cursor, frame);
            }
        }
    }

    @Test
    void playingGivesEachEventOnceAndSeekingGivesNone() {
        List<String> heard = new ArrayList<>();
        try (Demo demo = Demo.open(tape.file)) {
            DemoCursor cursor = new DemoCursor(demo, Tape.SCHEMA);
            cursor.mirror().addListener(new Mirror.Listener() {
                @Override
                public void event(Event event) {
                    heard.add(Chat.of(event).text());
                }
            });
            cursor.seek(155);
            cursor.seek(140);
            cursor.advanceTo(tape.lastFrame());
        }
        assertThat(heard).containsExactly("at 150");
    }

    /** It needs nothing of what lies before its segment, so it cannot get slower. */
    @Test
    void aStepBackReadsOnlyItsOwnSegment() throws IOException {
        try (Tape longer = new Tape(folder.resolve("long.demo.zip"))) {
            longer.play(630).close();
            Zips.edit(longer.file, entries -> entries.keySet().removeIf(name -> name.matches("\\w+/0000[1-9]")));
            try (Demo demo = Demo.open(longer.file)) {
                DemoCursor cursor = new DemoCursor(demo, Tape.SCHEMA);
                cursor.seek(longer.lastFrame());
                cursor.seek(longer.lastFrame() - 1);
                longer.assertAt(cursor, longer.lastFrame() - 1);

                assertThatThrownBy(() -> cursor.seek(400))
                        .hasMessageContaining("keyframes/00005, the entry is missing");
                longer.assertAt(cursor, longer.lastFrame() - 1);
            }
        }
    }

    @Test
    void theIndexMarksMapsAndChatAndAMapIsStoredOnce() throws IOException {
        try (Demo demo = Demo.open(tape.file)) {
            assertThat(demo.index().marks())
                    .containsExactly(
                            new DemoIndex.Mark(100, "map", "first"),
                            new DemoIndex.Mark(150, "chat", "Ann: at 150"),
                            new DemoIndex.Mark(170, "map", "second"),
                            new DemoIndex.Mark(180, "map", "first"));
            assertThat(demo.meta().players()).containsExactly("On first", "On second");
            assertThat(demo.meta().complete()).isTrue();
        }
        assertThat(Zips.read(tape.file).keySet())
                .filteredOn(name -> name.startsWith("baselines/"))
                .hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({"100,195", "113,185", "160,170", "170,175", "133,133"})
    void aCutHoldsTheSameWorlds(int from, int to) {
        Path part = folder.resolve("part.demo.zip");
        try (Demo demo = Demo.open(tape.file)) {
            DemoCutter.cut(demo, from, to, part, world -> Optional.empty(), Progress.NONE);
        }
        try (Demo demo = Demo.open(part)) {
            demo.verify(Progress.NONE);
            assertThat(List.of(demo.meta().firstTic(), demo.meta().lastTic())).containsExactly(from, to);
            DemoCursor cursor = new DemoCursor(demo, Tape.SCHEMA);
            for (int frame = from; frame <= to; frame++) {
                cursor.advanceTo(frame);
                tape.assertAt(cursor, frame);
            }
        }
    }

    @Test
    void frameNumbersNeverFallWhenANewHostCountsFromEarlier() {
        try (Tape moved = new Tape(folder.resolve("moved.demo.zip"))) {
            moved.play(70).countBack(20).begin("first").play(5).close();
            try (Demo demo = Demo.open(moved.file)) {
                demo.verify(Progress.NONE);
                DemoCursor cursor = new DemoCursor(demo, Tape.SCHEMA);
                cursor.seek(175);

                assertThat(cursor.position()).isEqualTo(175);
                assertThat(cursor.mirror().world().hash())
                        .isEqualTo(moved.worldAt(155).hash());
            }
        }
    }
}
