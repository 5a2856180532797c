package doppel.server.doom.specials;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.doom.defs.Types;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DoorsTest {
    private static final int DOOR = 1;

    /** It opens to 124. */
    private static TestMap doorway(int type, int tag) {
        return new TestMap()
                .room(128)
                .start(100, 0)
                .room(16)
                .ceiling(0)
                .entrance(type, tag)
                .room(256);
    }

    @Test
    void soundsAsItOpensAndAsItCloses() {
        assertThat(Playground.on(doorway(1, 0)).use().idle(400).log).containsExactly("doropn", "dorcls");
        assertThat(Playground.on(doorway(117, 0)).use().idle(400).log).containsExactly("bdopn", "bdcls");
    }

    @Test
    void turnsRoundEachTimeItIsUsed() {
        Playground ground = Playground.on(doorway(1, 0)).use().idle(19);
        assertThat(ground.ceiling(DOOR)).isEqualTo(40);

        assertThat(ground.use().idle(4).ceiling(DOOR)).isEqualTo(30);
        assertThat(ground.use().idle(4).ceiling(DOOR)).isEqualTo(40);
        assertThat(ground.idle(60).use().ceiling(DOOR))
                .as("used while it waits")
                .isEqualTo(122);
    }

    @Test
    void opensAgainWhenItComesDownOnSomeone() {
        Playground ground = Playground.on(doorway(1, 0)).use().idle(100);
        ground.spawn(Types.IMP, 136, 100);
        List<Double> heights = new ArrayList<>();

        ground.play("200 0 0 0", () -> heights.add(ground.ceiling(DOOR)));

        assertThat(Collections.min(heights)).isEqualTo(56);
        assertThat(heights).endsWith(124.0);
        assertThat(ground.log).containsExactly("doropn", "dorcls", "doropn");
    }

    @Test
    void oneThatOnlyClosesWaitsForThemToLeave() {
        Playground ground =
                Playground.on(new TestMap().room(128).room(64).tag(1).room(128));
        Thing imp = ground.spawn(Types.IMP, 160, 0);

        ground.specials.trigger(3, 1);

        assertThat(ground.idle(100).ceiling(DOOR)).isEqualTo(56);
        ground.remove(imp);
        assertThat(ground.idle(30).ceiling(DOOR)).isZero();
    }

    @Test
    void monstersOpenPlainDoorsAndNeverShutThem() {
        Playground ground = Playground.on(doorway(1, 0));
        Thing imp = ground.spawn(Types.IMP, 100, 100);
        assertThat(ground.motion.tryMove(imp, Fixed.of(110), imp.y())).isFalse();
        Line door = ground.motion.contact().specialLines().get(0);

        assertThat(ground.specials.useLine(door, imp)).isTrue();
        ground.idle(10).specials.useLine(door, imp);

        assertThat(ground.idle(10).ceiling(DOOR)).isEqualTo(40);
    }

    @ParameterizedTest
    @CsvSource({"1, 32", "26, 0", "31, 0", "117, 0"})
    void monstersLeaveSecretAndOtherDoorsShut(int type, int flags) {
        Playground ground = Playground.on(
                new TestMap().room(128).room(16).ceiling(0).entrance(type, 0).entranceFlags(flags));

        boolean used =
                ground.specials.useLine(ground.level.line(TestMap.entranceOf(DOOR)), ground.spawn(Types.IMP, 100, 0));

        assertThat(used).isFalse();
        assertThat(ground.idle(10).ceiling(DOOR)).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "26, 54, 1, PD_BLUEK", "32, 54, 8, PD_BLUEK", "27, 45, 2, PD_YELLOWK", "34, 45, 16, PD_YELLOWK",
        "28, 27, 4, PD_REDK", "33, 27, 32, PD_REDK", "99, 54, 1, PD_BLUEO", "133, 54, 8, PD_BLUEO",
        "136, 45, 2, PD_YELLOWO", "137, 45, 16, PD_YELLOWO", "134, 27, 4, PD_REDO", "135, 27, 32, PD_REDO",
        "0x3807, 0, 16, PD_ANY", "0x3847, 59, 4, PD_REDC", "0x3947, 55, 8, PD_BLUES", "0x3B47, 54, 1, PD_BLUEK",
        "0x39C7, 31, 63, PD_ALL6", "0x3BC7, 27, 35, PD_ALL3"
    })
    void aLockNamesItsKeyAndOpensWithIt(int type, int wrongKeys, int rightKeys, String message) {
        Playground ground = Playground.on(new TestMap()
                .room(128)
                .start(100, 0)
                .room(16)
                .ceiling(0)
                .tag(1)
                .entrance(type, 1)
                .room(256));

        ground.player().setKeys(wrongKeys);
        assertThat(ground.use().idle(5).ceiling(DOOR)).isZero();
        assertThat(ground.log).containsExactly(message, "oof");
        assertThat(ground.doom.definitions().string(message)).isNotBlank().isNotEqualTo(message);

        ground.player().setKeys(rightKeys);
        assertThat(ground.use().idle(5).ceiling(DOOR)).isPositive();
    }

    @Test
    void aTaggedDoorLightsItsRoomAsItOpens() {
        Playground ground = Playground.on(new TestMap()
                .room(128)
                .start(100, 0)
                .room(16)
                .ceiling(0)
                .entrance(1, 5)
                .light(200)
                .room(128)
                .light(100)
                .tag(5)
                .room(128)
                .light(100));

        assertThat(ground.use().idle(30).sector(2).light()).as("half open").isEqualTo(150);
        assertThat(ground.idle(60).sector(2).light()).isEqualTo(200);
    }

    @Test
    void sectorsCloseAfterThirtySecondsAndOpenAfterFiveMinutes() {
        Playground ground = Playground.on(
                new TestMap().room(64).special(10).room(128).room(64).ceiling(0).special(14));

        assertThat(ground.writesIn(1050)).isZero();
        assertThat(ground.idle(1).ceiling(0)).isEqualTo(126);
        assertThat(ground.idle(10_500 - 1051).ceiling(2)).isZero();
        assertThat(ground.idle(1).ceiling(2)).isEqualTo(2);
        assertThat(ground.idle(400).ceiling(2)).isZero();
    }

    @Test
    void useReaches64UnitsAndStopsAtTheFirstSpecialUnlessItPassesThrough() {
        assertThat(usedThrough(163, Line.PASS_USE)).isTrue();
        assertThat(usedThrough(165, Line.PASS_USE)).isFalse();
        assertThat(usedThrough(163, 0)).isFalse();
    }

    private static boolean usedThrough(int exitX, int flags) {
        TestMap map = new TestMap()
                .room(256)
                .tag(1)
                .start(100, 0)
                .line(130, 64, 130, -64, 138, 1, flags)
                .line(exitX, 64, exitX, -64, 11, 0);
        Playground ground = Playground.on(map).use();
        assertThat(ground.sector(0).light()).isEqualTo(255);
        return ground.log.contains("exit");
    }

    @Test
    void usingAWallGrunts() {
        assertThat(Playground.on(doorway(0, 0)).use().log).containsExactly("noway");
    }
}
