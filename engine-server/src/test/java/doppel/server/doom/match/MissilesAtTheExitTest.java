package doppel.server.doom.match;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.doom.defs.Types;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.Thing;
import doppel.server.doom.Scene;
import java.util.List;
import org.junit.jupiter.api.Test;

class MissilesAtTheExitTest {
    private static final int EXIT = 52;

    @Test
    void aMissileInFlightStaysWhereItIsDuringTheTally() {
        Scene scene = Scene.of(new TestMap().room(256).start(128, 0).room(2048).entrance(EXIT, 0));
        scene.arm(Weapon.PLASMA_RIFLE).hold(Controls.BUTTONS, Controls.FIRE).hold(Controls.FORWARD, 50);
        scene.until(() -> !scene.match().isPlaying(), 70);
        List<Integer> atTheExit = plasmaXs(scene);
        scene.step(20);
        assertThat(plasmaXs(scene)).isNotEmpty().isEqualTo(atTheExit);
    }

    private static List<Integer> plasmaXs(Scene scene) {
        return scene.things(Types.PLASMA).stream().map(Thing::x).toList();
    }
}
