package doppel.server.doom.specials;

import doppel.common.Needs;
import doppel.common.doom.bots.InputScript;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.Library;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Mode;
import doppel.common.game.Pilot;
import doppel.common.text.BundledText;
import doppel.server.doom.Scene;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays scripts in the whole game, and holds the player's path against dsda-doom's. */
class ReferenceTracesTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16})
    void onTheObstacleCourse(int number, @TempDir Path folder) throws IOException {
        Path wad = folder.resolve("course.wad");
        try (InputStream in = getClass().getResourceAsStream("course/course.wad")) {
            Files.copy(in, wad);
        }
        String map = "MAP%02d".formatted(number);

        assertFollows(Library.of(null, List.of()).open(Library.BUILTIN, List.of(wad)), map, "course/" + map);
    }

    /** Each map has one Hexen-style special or sector type, which the head of its script names. */
    @ParameterizedTest
    @MethodSource("hexenMaps")
    void throughHexensSpecials(String map, @TempDir Path folder) throws IOException {
        Path wad = folder.resolve("hexen.wad");
        try (InputStream in = getClass().getResourceAsStream("hexen/hexen.wad")) {
            Files.copy(in, wad);
        }

        assertFollows(Library.of(null, List.of()).open(Library.BUILTIN, List.of(wad)), map, "hexen/" + map);
    }

    static Stream<String> hexenMaps() {
        return IntStream.rangeClosed(1, 24).mapToObj("MAP%02d"::formatted);
    }

    /** Half a minute each of running blindly into corners, slanted walls, stairs, doors and lifts. */
    @ParameterizedTest
    @CsvSource({
        "freedoom1.wad, E1M1",
        "freedoom1.wad, E2M4",
        "freedoom1.wad, E3M1",
        "freedoom1.wad, E4M7",
        "freedoom2.wad, MAP01",
        "freedoom2.wad, MAP10"
    })
    void onFreedoomsMaps(String iwad, String map) {
        assertFollows(Library.openExactly(Needs.iwad(iwad)), map, "freedoom/" + map);
    }

    private static void assertFollows(Content content, String map, String name) {
        Scene scene = Scene.of(content, DoomOptions.of(Mode.COOP).withMap(map).with(DoomOptions.NO_MONSTERS, true));
        InputScript script = InputScript.parse(name, BundledText.read(Trace.class, name + ".inputs"));
        Pilot pilot =
                script.once().board(scene.doom().world(), scene.doom().seats().get(0));
        Trace trace = new Trace();

        for (int tic = 0; tic < script.tics(); tic++) {
            int[] values = pilot.steer();
            IntStream.range(0, values.length).forEach(control -> scene.hold(control, values[control]));
            trace.add(scene.step(1).body());
        }

        trace.assertFollows(name + ".tsv");
    }
}
