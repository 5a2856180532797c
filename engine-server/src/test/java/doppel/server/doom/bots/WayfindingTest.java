package doppel.server.doom.bots;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.doom.bots.Bots;
import doppel.common.doom.map.TestMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each map is a corridor with one thing between the start and the exit. */
class WayfindingTest {
    private static final int DOOR = 1;
    private static final int BLUE_DOOR = 26;
    private static final int SHOOT_OPEN = 46;
    private static final int EXIT = 52;
    private static final int LIFT = 62;
    private static final int TELEPORT = 97;
    private static final int SWITCH_OPEN = 103;
    private static final int SLIME = 5;
    private static final int BLUE_CARD = 5;
    private static final int DESTINATION = 14;
    private static final int PILLAR = 30;

    private final TestMap map = new TestMap().room(512).start(256, 0);

    @Test
    void opensADoor() {
        assertFinishes(map.room(16).ceiling(0).entrance(DOOR, 0));
    }

    @Test
    void callsALiftAndRidesIt() {
        map.room(64)
                .floor(160)
                .ceiling(288)
                .tag(1)
                .entrance(LIFT, 1)
                .room(128)
                .floor(160)
                .ceiling(288);
        Piloted bot = new Piloted(
                Bots.finish(1), map.room(128).floor(160).ceiling(288).entrance(EXIT, 0));
        assertThat(bot.exitsWithin(20)).isTrue();
    }

    @Test
    void takesATeleporter() {
        map.line(400, -32, 400, 32, TELEPORT, 1).room(16).ceiling(0);
        assertFinishes(map.room(256).tag(1).thing(DESTINATION, 640, 0, 0));
    }

    @Test
    void takesATeleporterWhoseTagIsZero() {
        map.line(400, -32, 400, 32, TELEPORT, 0).room(16).ceiling(0);

        assertFinishes(map.room(256).thing(DESTINATION, 640, 0, 0));
    }

    @Test
    void fetchesTheKeyThatADoorNeeds() {
        assertFinishes(map.thing(BLUE_CARD, 40, 200, 0).room(16).ceiling(0).entrance(BLUE_DOOR, 0));
    }

    @ParameterizedTest
    @ValueSource(ints = {SWITCH_OPEN, SHOOT_OPEN})
    void setsOffALineThatOpensTheWay(int special) {
        assertFinishes(new TestMap()
                .room(512)
                .entrance(special, 1)
                .start(256, 0)
                .room(16)
                .ceiling(0)
                .tag(1));
    }

    @Test
    void findsTheGapInAWallAndInARowOfPillars() {
        map.wall(320, -256, 320, 200);
        for (int y = -180; y < 256; y += 48) {
            map.thing(PILLAR, 440, y, 0);
        }
        assertFinishes(map);
    }

    @Test
    void crossesSlimeWhenThereIsNoOtherWay() {
        assertFinishes(map.room(128).floor(-16).special(SLIME));
    }

    @Test
    void staysPutBehindAStepThatIsTooHighOrADoorWithNoKey() {
        map.room(16).ceiling(0).entrance(BLUE_DOOR, 0).room(128).room(128).entrance(EXIT, 0);
        assertThat(new Piloted(Bots.finish(1), map).exitsWithin(20)).isFalse();
        TestMap step = new TestMap()
                .room(512)
                .start(256, 0)
                .room(128)
                .floor(25)
                .room(128)
                .floor(25)
                .entrance(EXIT, 0);
        assertThat(new Piloted(Bots.finish(1), step).exitsWithin(20)).isFalse();
    }

    @Test
    void aFighterGoesEverywhereButThroughTheExit() {
        map.room(16).ceiling(0).entrance(DOOR, 0).room(256).room(256).entrance(EXIT, 0);
        Piloted bot = new Piloted(Bots.fight(1), map);
        assertThat(bot.within(30, () -> bot.x() > 600)).isTrue();
        assertThat(bot.exitsWithin(60)).isFalse();
    }

    @Test
    void aRoamerGetsThroughADoorAndNeverShoots() {
        Piloted bot = new Piloted(
                Bots.roam(1), map.room(16).ceiling(0).entrance(DOOR, 0).room(256));
        assertThat(bot.within(120, () -> bot.x() > 560 || bot.isFiring())).isTrue();
        assertThat(bot.isFiring()).isFalse();
    }

    private static void assertFinishes(TestMap map) {
        Piloted bot = new Piloted(Bots.finish(1), map.room(128).room(128).entrance(EXIT, 0));
        assertThat(bot.exitsWithin(20)).as("at x = %d", bot.x()).isTrue();
    }
}
