package doppel.server.doom.specials;

import static org.assertj.core.api.Assertions.within;

import doppel.common.doom.bots.InputScript;
import doppel.common.doom.defs.Complevel;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Mode;
import doppel.common.game.Pilot;
import doppel.common.math.Fixed;
import doppel.common.text.BundledText;
import doppel.server.doom.Scene;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Plays each map of the {@link LevelCourse} at each level, and holds the player's end against dsda-doom's. */
class ComplevelsTest {
    private static final double TOLERANCE_UNITS = 3;

    /** Where no level is named, the rest play as under MBF21. */
    private static final Set<LevelCourse> AS_DOOM_BY_DEFAULT =
            Set.of(LevelCourse.CRUSHING_FLOOR, LevelCourse.FLOOR_THROUGH_ITS_CEILING);

    private static final List<List<String>> REFERENCE = BundledText.read(Trace.class, "levels.tsv")
            .lines()
            .map(line -> List.of(line.split("\t")))
            .toList();

    @ParameterizedTest
    @EnumSource
    void thePlayerEndsWhereDsdaDoomsDoes(LevelCourse course) {
        List<String> row = REFERENCE.stream()
                .filter(it -> it.get(0).equals(course.label()))
                .findFirst()
                .orElseThrow();
        SoftAssertions softly = new SoftAssertions();
        for (Complevel level : Complevel.values()) {
            Complevel like = level != Complevel.AUTO
                    ? level
                    : AS_DOOM_BY_DEFAULT.contains(course) ? Complevel.VANILLA : Complevel.MBF21;
            int column = REFERENCE.get(0).indexOf(like.toString());
            Scene scene = play(course, level);

            String[] end = row.get(column).split(" ", -1);
            softly.assertThat(new double[] {
                        Fixed.toDouble(scene.body().x()),
                        Fixed.toDouble(scene.body().z())
                    })
                    .as("x and z under %s", level)
                    .containsExactly(
                            new double[] {Double.parseDouble(end[0]), Double.parseDouble(end[1])},
                            within(TOLERANCE_UNITS));
        }
        softly.assertAll();
    }

    private static Scene play(LevelCourse course, Complevel level) {
        Scene scene = Scene.of(course.map, DoomOptions.of(Mode.COOP).with(DoomOptions.COMPLEVEL, level));
        InputScript script = InputScript.parse(course.label(), course.script);
        Pilot pilot =
                script.once().board(scene.doom().world(), scene.doom().seats().get(0));
        for (int tic = 0; tic < script.tics(); tic++) {
            int[] values = pilot.steer();
            IntStream.range(0, values.length).forEach(control -> scene.hold(control, values[control]));
            scene.step(1);
        }
        return scene;
    }
}
