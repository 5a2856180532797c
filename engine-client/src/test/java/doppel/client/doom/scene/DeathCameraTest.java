package doppel.client.doom.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import doppel.common.doom.defs.Types;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import org.junit.jupiter.api.Test;

class DeathCameraTest {
    private final Stage stage = new Stage(new TestMap().room(512).build(), "SKY1");
    private final Player player = stage.player(128, 0);
    private final Thing imp = stage.spawn(Types.IMP, 128, -64, 0);
    private final DeathCamera gaze = new DeathCamera();

    @Test
    void turnsTheShortWayAtDoomsFiveDegreesATicUntilItFacesTheKiller() {
        dieTo(imp);

        assertThat(degreesAt(4)).isCloseTo(-20, within(1e-6));
        assertThat(degreesAt(4.5)).isCloseTo(-22.5, within(1e-6));
        assertThat(degreesAt(40)).isCloseTo(-90, within(1e-6));
    }

    @Test
    void followsAKillerWhoMoves() {
        dieTo(imp);
        degreesAt(40);

        stage.move(imp, 192, -64, 0);
        stage.deliver(41);

        assertThat(degreesAt(100)).isCloseTo(-45, within(1e-6));
    }

    @Test
    void theLivingLookWhereTheyFace() {
        dieTo(imp);
        degreesAt(40);

        player.setStatus(Player.Status.DEAD, false);

        assertThat(degreesAt(41)).isZero();
    }

    @Test
    void aSuicideLeavesTheViewAsItWas() {
        dieTo(player.body());
        DeathCamera askew = new DeathCamera();
        askew.yaw(stage.scene, player, 1);

        assertThat(askew.yaw(stage.show(40).scene, player, 1)).isEqualTo(1);
    }

    private void dieTo(Thing killer) {
        player.setStatus(Player.Status.DEAD, true);
        player.setAttacker(killer);
        stage.deliver(0);
        degreesAt(0);
    }

    private double degreesAt(double tic) {
        return Math.toDegrees(gaze.yaw(stage.show(tic).scene, player, 0));
    }
}
