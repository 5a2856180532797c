package doppel.client.doom.hud;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.doom.defs.Types;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.Player;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatusFaceTest {
    private final Arena arena = new Arena(Mode.COOP);
    private final Player player = arena.join("Ann");
    private final StatusFace face = new StatusFace();

    private String at(int tic) {
        return face.picture(player, tic, false, false);
    }

    @ParameterizedTest
    @CsvSource({"200, 0", "80, 0", "79, 1", "60, 1", "59, 2", "40, 2", "39, 3", "20, 3", "19, 4", "1, 4"})
    void woundsShowInStepsOfTwenty(int health, int level) {
        player.body().setHealth(health);

        assertThat(at(0)).matches("STFST" + level + "[012]");
    }

    @ParameterizedTest
    @CsvSource({"0, 100, STFTL00", "0, -100, STFTR00", "100, 10, STFKILL0"})
    void looksTowardsWhoeverHurtItForASecond(int x, int y, String expected) {
        at(0);
        player.setAttacker(arena.spawn(Types.IMP, x, y));
        player.body().setHealth(90);

        assertThat(List.of(at(1), at(35))).containsOnly(expected);
        assertThat(at(36)).startsWith("STFST0");
    }

    @Test
    void aGrinAtANewWeaponOutlastsAWoundButNotDeath() {
        at(0);
        player.setWeapons(player.weapons() | Weapon.SHOTGUN.bit());
        at(1);
        player.body().setHealth(50);
        assertThat(at(2)).isEqualTo("STFEVL2");

        player.setStatus(Player.Status.DEAD, true);
        assertThat(at(3)).isEqualTo("STFDEAD0");
    }

    @Test
    void aHeavyBlowShocks() {
        at(0);
        player.body().setHealth(70);

        assertThat(at(1)).isEqualTo("STFOUCH1");
    }
}
