package doppel.common.doom.world;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.Release;
import doppel.common.game.OptionEffect;
import doppel.common.option.GameOption;
import doppel.common.option.OptionType;
import doppel.common.state.World;
import org.junit.jupiter.api.Test;

class LaterOptionsTest {
    private static final DoomOptions COOP = DoomOptions.of(Mode.COOP);
    private static final GameOption<Integer> LIVES = later("lives", 9);
    private static final GameOption<Integer> EXTRA_LIVES = later("lives-extra", 9);

    private final Match match = stockMatch();

    private static GameOption<Integer> later(String key, int most) {
        return GameOption.of(key, key, OptionType.number("N", 0, most), 3, OptionEffect.NOW, "")
                .addedIn(Release.V1_1);
    }

    private static Match stockMatch() {
        Match stock = DoomWorld.createMatch(new World(DoomSchema.SCHEMA), 0);
        stock.options().setAll(COOP);
        return stock;
    }

    @Test
    void aGameNeedsALaterReleaseOnlyWhileItsOptionDiffersFromTheDefault() {
        match.options().set(LIVES, COOP);
        assertThat(match.options().neededRelease()).isEqualTo(Release.V1_0);

        match.options().set(LIVES, COOP.with(LIVES, 0));
        assertThat(match.options().neededRelease()).isEqualTo(Release.V1_1);

        match.options().set(LIVES, COOP.with(LIVES, 3));
        assertThat(match.options().neededRelease()).isEqualTo(Release.V1_0);
    }

    @Test
    void valuesAreKeptApartAndCarriedToTheNextMap() {
        match.options().set(EXTRA_LIVES, COOP.with(EXTRA_LIVES, 7));
        match.options().set(LIVES, COOP.with(LIVES, 1));
        match.options().set(LIVES, COOP.with(LIVES, 5));
        Match next = stockMatch();

        next.options().copyFrom(match.options());

        assertThat(next.options().value(LIVES)).isEqualTo(5);
        assertThat(next.options().value(EXTRA_LIVES)).isEqualTo(7);
    }

    @Test
    void aValueFromAWiderRangeReadsAsTheDefault() {
        GameOption<Integer> wider = later("lives", 99);
        match.options().set(wider, COOP.with(wider, 50));

        assertThat(match.options().value(LIVES)).isEqualTo(3);
    }
}
