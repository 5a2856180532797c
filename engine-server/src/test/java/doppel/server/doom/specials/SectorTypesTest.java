package doppel.server.doom.specials;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.doom.map.TestMap;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SectorTypesTest {
    private static Playground standingIn(int type) {
        return Playground.on(new TestMap()
                .room(128)
                .special(type)
                .light(200)
                .start(64, 0)
                .room(128)
                .light(120));
    }

    private static List<Integer> lights(int type, int tics) {
        Playground ground = standingIn(type);
        return IntStream.range(100, 100 + tics)
                .mapToObj(ground.sector(0)::lightAt)
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"7, 5", "5, 10", "16, 20", "4, 20", "11, 20", "32, 5", "64, 10", "96, 20", "72, 10", "77, 10"})
    void aFloorHurtsEvery32Tics(int type, int damage) {
        assertThat(standingIn(type).idle(96).log).hasSize(3).containsOnly("hurt " + damage);
    }

    @Test
    void aSuitKeepsOutSlimeButLeaksNowAndThenInLava() {
        Playground slime = standingIn(5);
        Playground lava = standingIn(16);
        slime.wearSuit();
        lava.wearSuit();

        assertThat(slime.idle(32 * 512).log).isEmpty();
        assertThat(lava.idle(32 * 512).log).as("5 chances in 256").hasSizeBetween(2, 22);
    }

    @Test
    void aFloorDoesNotHurtOneWhoStandsOnTheStepBesideIt() {
        Playground ground = Playground.on(
                new TestMap().room(128).special(16).room(128).floor(8).start(145, 0));

        assertThat(ground.play("3 -25 0 0\n64 0 0 0").x()).isBetween(112.0, 128.0);
        assertThat(ground.log).isEmpty();
    }

    @Test
    void theDeadlyFloorEndsTheMapAtTenHealth() {
        Playground ground = standingIn(11).idle(2);

        ground.body().setHealth(11);
        assertThat(ground.idle(1).log).doesNotContain("exit");
        ground.body().setHealth(10);
        assertThat(ground.idle(1).log).contains("exit");
    }

    @ParameterizedTest
    @CsvSource({"9, 0", "128, 0", "136, 0", "384, 256"})
    void aSecretIsFoundOnce(int type, int typeAfter) {
        Playground ground = standingIn(type).idle(5);

        assertThat(ground.log).containsExactly("secret");
        assertThat(ground.sector(0).special()).isEqualTo(typeAfter);
    }

    @ParameterizedTest
    @CsvSource({"2, 15", "4, 15", "13, 15", "77, 15", "3, 35", "12, 35"})
    void aStrobeIsBrightForFiveTics(int type, int darkTics) {
        List<Integer> period = lights(type, 5 + darkTics);

        assertThat(Collections.frequency(period, 200)).isEqualTo(5);
        assertThat(Collections.frequency(period, 120)).isEqualTo(darkTics);
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 72})
    void aGlowMovesByEightATic(int type) {
        List<Integer> levels = lights(type, 40);

        assertThat(levels).contains(120, 200);
        assertThat(IntStream.range(1, 40).map(tic -> Math.abs(levels.get(tic) - levels.get(tic - 1))))
                .containsOnly(8);
    }

    @Test
    void aBlinkingLightIsMostlyOnAndAFireFlickersInSixteens() {
        assertThat(lights(1, 2000)).containsOnly(120, 200);
        assertThat(Collections.frequency(lights(1, 2000), 200)).isBetween(1600, 1900);
        assertThat(lights(17, 400)).containsOnly(200, 184, 168, 152);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 8, 12, 13, 17})
    void aVaryingLightWritesNothing(int type) {
        assertThat(standingIn(type).idle(1).writesIn(100)).isZero();
    }

    @Test
    void whatMeansNothingIsIgnored() {
        Playground ground = Playground.on(new TestMap()
                .room(128)
                .start(100, 0)
                .special(25)
                .room(32)
                .entrance(340, 0)
                .room(32)
                .entrance(340, 0)
                .room(32)
                .entrance(38, 7)
                .room(512)
                .entrance(97, 0));

        ground.use().play("20 50 0 0");

        assertThat(ground.x()).isGreaterThan(224);
        assertThat(ground.log).isEmpty();
    }
}
