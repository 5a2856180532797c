package doppel.client.doom.scene;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.doom.defs.Power;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.Player;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ViewerTest {
    private final Stage stage = new Stage(new TestMap().room(256).build(), "SKY1");
    private final Player player = stage.player(64, 0);

    @ParameterizedTest
    @CsvSource({"0,0,0", "1,0,2", "8,0,2", "9,0,3", "100,0,8", "0,6,10", "0,12,11", "0,60,12", "5,60,2"})
    void painAndPickupsChooseDoomsPalettes(int pain, int bonus, int palette) {
        player.setPain(pain);
        player.setBonus(bonus);

        assertThat(at(0).tint()).isEqualTo(palette);
    }

    @Test
    void berserkFadesOverTwelveStepsOfSixtyFourTics() {
        player.setPowerTic(Power.BERSERK, 100);

        assertThat(List.of(at(100).tint(), at(100 + 767).tint(), at(100 + 768).tint()))
                .containsExactly(3, 2, 0);
    }

    @Test
    void aPowerBlinksInItsLastSeconds() {
        player.setPowerTic(Power.RADIATION_SUIT, 1000);

        assertThat(IntStream.of(500, 16, 8, 7, 0).map(left -> at(1000 - left).tint()))
                .containsExactly(13, 0, 13, 0, 0);
    }

    @Test
    void invulnerabilityOutranksTheLightAmplifier() {
        player.setPowerTic(Power.LIGHT_AMPLIFIER, 4000);
        player.setPowerTic(Power.INVULNERABILITY, 1000);

        assertThat(at(0).fixedRow()).isEqualTo(32);
        assertThat(at(1000).fixedRow()).isEqualTo(1);
        assertThat(at(0).detach().fixedRow()).isEqualTo(Viewer.NO_FIXED_ROW);
    }

    @Test
    void anotherPlayersPistolFiresWhenTheirBodyDoes() {
        player.setWeaponAnimation(0, 0);
        Viewer viewer = at(0);
        assertThat(viewer.weaponFrame()).isEqualTo(10);

        player.body().setAnimation(Player.FIRING_FRAME, 20);
        viewer.lookThrough(stage.deliver(20).doom, player, 20);

        assertThat(List.of(viewer.weaponFrame(), viewer.flashFrame())).containsExactly(14, 17);
    }

    private Viewer at(int tic) {
        return new Viewer().lookThrough(stage.doom, player, tic);
    }
}
