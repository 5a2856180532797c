package doppel.server.doom;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.doom.defs.Action;
import doppel.common.doom.defs.Types;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Mode;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A patch may put any action on any frame. The patch is in the world, so a copy plays by it too. */
class PatchedRulesTest {
    /** An imp's idle, walking, pain and death frames; a fireball's; a player's; a barrel's; a pistol's and its flash. */
    private static final int[] FRAMES = {443, 445, 455, 457, 98, 99, 151, 155, 158, 807, 808, 13, 15, 17};

    private static Scene skirmish(String patch) {
        TestMap map = new TestMap()
                .room(768)
                .start(64, 0)
                .thing(2035, 200, 0, 0)
                .thing(3001, 400, 0, 180)
                .thing(3001, 600, 100, 0);
        Scene scene = Scene.of(map, DoomOptions.of(Mode.COOP), patch);
        return scene.hold(Controls.BUTTONS, Controls.FIRE | Controls.USE)
                .hold(Controls.SIDE, 3)
                .lagBy(3);
    }

    @ParameterizedTest
    @EnumSource(Action.class)
    void anyActionIsSafeOnAnyFrame(Action action) {
        String name = action == Action.NONE ? "NULL" : action.name().replace("_", "");
        String patch = Arrays.stream(FRAMES)
                .mapToObj(frame -> "Frame " + frame + " = " + name)
                .collect(Collectors.joining("\n", "[CODEPTR]\n", "\n"));
        Scene scene = skirmish(patch).step(60);
        Scene copy = scene.copy();

        assertThat(copy.doom().definitions().frame(FRAMES[0]).action()).isEqualTo(action);
        assertThat(copy.step(140).doom().world().hash())
                .isEqualTo(scene.step(140).doom().world().hash());
    }

    @ParameterizedTest
    @EnumSource(Action.class)
    void anyArgumentsAreSafe(Action action) {
        for (int value : new int[] {Integer.MIN_VALUE, -1, Types.IMP_FIREBALL, Integer.MAX_VALUE}) {
            String name = action == Action.NONE ? "NULL" : action.name().replace("_", "");
            String args = (" " + value).repeat(action.argCount());
            Scene scene = skirmish(
                            PatchText.of("445: 3 446 %s%s; 13: 4 14 %1$s%2$s; 98: 4 97 %1$s%2$s".formatted(name, args)))
                    .step(30);

            assertThat(scene.copy().step(50).doom().world().hash())
                    .isEqualTo(scene.step(50).doom().world().hash());
        }
    }

    @Test
    void framesThatLoopInNoTimeDoNotStopTheGame() {
        String patch = """
                Frame 442
                Duration = 0

                Frame 443
                Duration = 0

                Frame 10
                Duration = 0

                Frame 444
                Unknown 1 = 444
                Unknown 2 = 256

                [CODEPTR]
                Frame 444 = RandomJump
                Frame 13 = ReFire
                """;

        Scene scene = skirmish(patch).step(100);

        assertThat(scene.things(Types.IMP)).allMatch(imp -> imp.mind().target() == scene.body());
    }

    @Test
    void anItemIsWhatItsSpriteShows() {
        Scene scene = Scene.of(
                new TestMap().room(256).start(64, 0).thing(2007, 70, 0, 0),
                DoomOptions.of(Mode.COOP),
                "Thing 64\nInitial frame = 842\n");

        assertThat(scene.tap(Controls.FORWARD, 25).player().health()).isEqualTo(200);
    }
}
