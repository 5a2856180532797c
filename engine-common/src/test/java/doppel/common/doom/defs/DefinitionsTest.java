package doppel.common.doom.defs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DefinitionsTest {
    private final Definitions stock = Definitions.stock();

    @Test
    void aLoopIsFollowedAnyDistance() {
        int greenArmor = 802;

        assertThat(IntStream.of(0, 5, 6, 12, 13, 13 * 100_000_000 + 6)
                        .map(tics -> stock.animations().frameAt(greenArmor, tics)))
                .containsExactly(802, 802, 803, 803, 802, 803);
    }

    @Test
    void anAnimationEndsInNothingOrOnALastingFrame() {
        assertThat(stock.animations().frameAt(stock.thing(Types.PUFF).spawnFrame(), 15))
                .isEqualTo(96);
        assertThat(stock.animations().frameAt(stock.thing(Types.PUFF).spawnFrame(), 16))
                .isZero();
        assertThat(stock.animations().frameAt(stock.thing(Types.ZOMBIE).deathFrame(), 9999))
                .isEqualTo(193);
    }

    @Test
    void eachWeaponsFramesHaveTheirActions() {
        for (Weapon weapon : Weapon.ALL) {
            WeaponDef def = stock.weapon(weapon);
            assertThat(IntStream.of(def.raiseFrame(), def.readyFrame(), def.lowerFrame())
                            .mapToObj(frame -> stock.frame(frame).action()))
                    .containsExactly(Action.RAISE, Action.WEAPON_READY, Action.LOWER);
        }
    }

    @Test
    void aNumberThatPointsNowhereBecomesNoneAndStockIsUntouched() {
        Definitions patched = stock.toBuilder()
                .setThing(Types.IMP, ThingDef.Property.DEATH_FRAME, 99_999)
                .setFrame(5, stock.frame(5).withNext(-1))
                .build();

        assertThat(patched.thing(Types.IMP).deathFrame()).isZero();
        assertThat(patched.frame(5).next()).isZero();
        assertThat(stock.thing(Types.IMP).deathFrame()).isEqualTo(457);
    }
}
