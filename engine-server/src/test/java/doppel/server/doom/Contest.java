package doppel.server.doom;

import doppel.common.doom.defs.Definitions;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.MatchResult;
import doppel.common.doom.world.Player;
import java.util.List;
import java.util.stream.Stream;

/** Scenes for the tests of matches: a long hall with a start at each end, and some players in it. */
final class Contest {
    static final int SECOND = Definitions.TICS_PER_SECOND;

    private Contest() {}

    static TestMap hall() {
        return new TestMap()
                .width(512)
                .room(2048)
                .start(1024, 0)
                .thing(11, 100, 150, 0)
                .thing(11, 1900, 150, 180)
                .thing(11, 700, -150, 0)
                .thing(11, 1300, -150, 0);
    }

    /** Ann is there already. */
    static Scene of(DoomOptions options, String... others) {
        return on(hall(), options, others);
    }

    static Scene on(TestMap map, DoomOptions options, String... others) {
        Scene scene = Scene.of(map, options);
        Stream.of(others).forEach(scene::join);
        return scene.step(1);
    }

    static List<String> playing(Scene scene) {
        return scene.doom().players().stream()
                .filter(Player::isPlaying)
                .map(Player::name)
                .toList();
    }

    static MatchResult result(Scene scene) {
        return MatchResult.of(scene.doom()).orElseThrow();
    }

    /** Has a dead player begin their next life. */
    static void respawn(Scene scene, String name) {
        Player player = scene.named(name);
        scene.hold(player, Controls.BUTTONS, Controls.USE).until(() -> !player.isDead(), 2 * SECOND);
        scene.hold(player, Controls.BUTTONS, 0);
    }

    /** Runs to the first tic of the next world. */
    static void awaitFreshWorld(Scene scene) {
        DoomWorld before = scene.doom();
        scene.until(() -> scene.doom() != before, 61 * SECOND);
        scene.step(1);
    }
}
