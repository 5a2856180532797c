package doppel.server.doom.specials;

import doppel.common.doom.map.MapFlags;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.Line;
import java.util.Locale;

/**
 * Maps on which the engines' rules decide where the player ends. The player starts at x = 64, facing east. Most end
 * before a door or a step at x = 512, or at the far wall.
 */
enum LevelCourse {
    TELEPORTER_CROSSED_BACKWARDS(
            "30 25 0 0; 30 0 0 0; 40 -25 0 0; 40 0 0 0",
            hall().line(128, -64, 128, 64, 39, 1)
                    .room(16)
                    .ceiling(0)
                    .room(256)
                    .tag(1)
                    .thing(14, 700, 0, 0)),
    WALK_OVER_WHILE_BUSY(
            Scripts.THERE_AND_BACK,
            hall().line(100, 64, 100, -64, 58, 1)
                    .line(110, 64, 110, -64, 58, 1)
                    .room(256)
                    .tag(1)),
    SHOT_WHILE_BUSY(
            "30 0 0 0; 5 25 0 0; 1 0 0 0 fire; 60 0 0 0; 1 0 0 0 fire; 30 0 0 0; 120 25 0 0",
            hall().line(70, 64, 70, -64, 58, 1)
                    .line(400, 64, 400, -64, 24, 1)
                    .room(256)
                    .tag(1)),
    PUSHED_WHILE_BUSY(
            "80 25 0 0; 1 0 0 0 use; 150 0 0 0; 1 0 0 0 use; 120 25 0 0",
            hall().line(100, 64, 100, -64, 44, 1)
                    .room(16)
                    .tag(1)
                    .ceiling(100)
                    .entrance(31, 0)
                    .room(256)),
    FLOOR_AND_DOOR_AT_ONCE(
            Scripts.WALK,
            hall().line(100, 64, 100, -64, 38, 1)
                    .line(110, 64, 110, -64, 2, 1)
                    .room(16)
                    .tag(1)
                    .floor(40)
                    .ceiling(40)
                    .room(256)),
    TAG_ZERO(
            Scripts.WALK,
            hall().tag(9)
                    .line(100, 64, 100, -64, 2, 0)
                    .room(16)
                    .ceiling(0)
                    .room(256)
                    .tag(9)),
    BOOMS_TYPE(
            Scripts.WALK,
            hall().line(100, 64, 100, -64, 219, 1).room(256).floor(32).tag(1)),
    GENERALISED_DOOR(Scripts.WALK, door(hall().line(100, 64, 100, -64, 0x3C20, 1))),
    GENERALISED_CRUSHER(
            Scripts.SHORT_WALK,
            hall().line(100, 64, 100, -64, 0x2F80, 1)
                    .room(16)
                    .tag(1)
                    .ceiling(80)
                    .room(256)),
    CONVEYOR("200 0 0 0", hall().tag(2).line(100, 200, 228, 200, 252, 2)),
    USE_THROUGH(
            "1 0 0 0; 1 0 0 0 use; 150 25 0 0",
            door(hall().line(90, 64, 90, -64, 138, 1, Line.PASS_USE).line(100, 64, 100, -64, 103, 1))),
    STAIRS_PAST_A_BUSY_STEP(
            Scripts.WAIT_THEN_WALK,
            hall().floorFlat("FLAT1")
                    .line(70, 64, 70, -64, 92, 2)
                    .line(80, 64, 80, -64, 8, 1)
                    .room(64)
                    .tag(1)
                    .room(64)
                    .tag(2)
                    .room(64)
                    .floorFlat("FLAT1")
                    .room(64)
                    .adjoining(1)),
    TWO_STAIRCASES(
            Scripts.WAIT_THEN_WALK,
            hall().floorFlat("FLAT1")
                    .line(80, 64, 80, -64, 8, 1)
                    .room(64)
                    .tag(1)
                    .room(64)
                    .tag(1)
                    .floorFlat("FLAT1")
                    .room(64)
                    .entranceFlags(Line.BLOCKING)
                    .adjoining(1)),
    STAIRS_OVER_AN_UNFLAGGED_LINE(
            Scripts.WAIT_THEN_WALK,
            hall().line(80, 64, 80, -64, 8, 1).room(64).tag(1).room(64).unflagged()),
    DOOR_THAT_BORDERS_ITSELF(
            Scripts.WALK,
            hall().line(100, 64, 100, -64, 2, 1)
                    .room(64)
                    .ceiling(0)
                    .tag(1)
                    .line(520, 200, 560, 200, 0, 0)
                    .room(256)),
    DOOR_BESIDE_AN_UNFLAGGED_LINE(
            Scripts.WALK, door(hall().line(100, 64, 100, -64, 2, 1)).ceiling(40).unflagged()),
    FLOOR_BELOW_500(
            Scripts.WALK,
            new TestMap()
                    .room(512)
                    .floor(-450)
                    .tag(1)
                    .start(64, 0)
                    .line(100, 64, 100, -64, 19, 1)
                    .room(16)
                    .floor(-550)
                    .entranceFlags(Line.BLOCKING)),
    RAISED_BY_NO_TEXTURE(
            Scripts.WALK,
            hall().ceiling(160)
                    .tag(1)
                    .line(100, 64, 100, -64, 30, 1)
                    .texture("")
                    .room(16)
                    .texture("")
                    .entranceFlags(Line.BLOCKING)),
    FLOOR_UNDER_A_STUCK_BARREL(
            Scripts.WALK,
            hall().line(100, 64, 100, -64, 36, 1)
                    .room(64)
                    .floor(96)
                    .tag(1)
                    .thing(2035, 544, 200, 0)
                    .room(256)),
    FLOOR_THROUGH_ITS_CEILING(
            Scripts.WAIT_THEN_WALK,
            hall().line(70, 64, 70, -64, 58, 1)
                    .line(300, 64, 300, -64, 2, 1)
                    .room(256)
                    .ceiling(8)
                    .tag(1)),
    CRUSHING_FLOOR(
            "6 25 0 0; 30 0 0 0",
            hall().ceiling(70).tag(1).line(66, 64, 66, -64, 56, 1).room(16)),
    BARREL_CARRIED_OVER_A_LEDGE(
            Scripts.WAIT_THEN_WALK,
            door(new TestMap()
                    .room(40)
                    .floor(64)
                    .tag(2)
                    .thing(2035, 16, 100, 0)
                    .line(2, 200, 38, 200, 252, 2)
                    .room(472)
                    .entrance(4, 1)
                    .start(64, 0))),
    BARREL_SHOT_OVER_A_LEDGE(
            "30 0 0 0; 1 0 0 0 fire; 20 0 0 0; 20 0 24 0; 100 25 0 0",
            door(new TestMap()
                    .room(150)
                    .start(64, 0)
                    .thing(2035, 140, 0, 0)
                    .line(142, 8, 142, -8, 4, 1)
                    .room(300)
                    .floor(-32)
                    .room(62)
                    .floor(-16))),
    DOLL_ON_A_SLOW_BELT_WHILE_THE_PLAYER_WALKS("200 25 0 0", slowBelt()),
    DOLL_ON_A_SLOW_BELT_WHILE_THE_PLAYER_STANDS("120 0 0 0; 110 25 0 0", slowBelt()),
    MANCUBUS_FIRES_OVER_A_LINE(Scripts.WAIT_THEN_WALK, pen(67, Line.BLOCKS_MONSTERS)),
    IMP_FIRES_OVER_A_LINE(Scripts.WAIT_THEN_WALK, pen(3001, Line.BLOCKS_MONSTERS)),
    DEMON_AT_A_LAND_LINE(Scripts.WAIT_THEN_WALK, pen(3002, MapFlags.BLOCKS_LAND_MONSTERS)),
    CACODEMON_AT_A_LAND_LINE(Scripts.WAIT_THEN_WALK, pen(3005, MapFlags.BLOCKS_LAND_MONSTERS)),
    PLAYER_AT_A_LAND_LINE(Scripts.WALK, hall().room(256).entranceFlags(MapFlags.BLOCKS_LAND_MONSTERS)),
    DEMON_AT_A_PLAYERS_LINE(Scripts.WAIT_THEN_WALK, pen(3002, MapFlags.BLOCKS_PLAYERS)),
    PLAYER_AT_A_PLAYERS_LINE(Scripts.WALK, hall().room(256).entranceFlags(MapFlags.BLOCKS_PLAYERS)),
    NOISE_THROUGH_A_LINE(Scripts.FIRE_THEN_WALK, listener(true)),
    NOISE_THROUGH_AN_UNFLAGGED_LINE(Scripts.FIRE_THEN_WALK, listener(false)),
    SHOT_THROUGH_AN_UNFLAGGED_LINE(
            Scripts.FIRE_THEN_WALK,
            door(new TestMap().room(256).start(64, 0).room(256).unflagged().line(400, 64, 400, -64, 46, 1))),
    DEMON_UNDER_WATER(
            Scripts.WAIT_THEN_WALK,
            door(new TestMap()
                    .room(160)
                    .floor(-100)
                    .tag(2)
                    .thing(3002, 40, 0, 0)
                    .line(90, 250, 90, -250, 4, 1)
                    .room(352)
                    .start(170, 0)
                    .line(300, 200, 310, 200, 242, 2))),
    FATAL_FLOOR(Scripts.WALK, fatal(0x1000)),
    FATAL_FLOOR_IN_A_SUIT(Scripts.WALK, fatal(0x1000).thing(2025, 100, 0, 0)),
    FATAL_FLOOR_WHILE_INVULNERABLE(Scripts.WALK, fatal(0x1000).thing(2022, 100, 0, 0)),
    FLOOR_THAT_NOTHING_KEEPS_OUT(
            Scripts.WALK, fatal(0x1020).thing(2025, 100, 0, 0).thing(2022, 120, 0, 0)),
    BARREL_ON_A_FLOOR_THAT_KILLS_MONSTERS(
            Scripts.WAIT_THEN_WALK, hall().width(48).room(256).special(0x2000).thing(2035, 600, 0, 0));

    private static final class Scripts {
        static final String WALK = "200 25 0 0";
        static final String SHORT_WALK = "100 25 0 0";
        static final String WAIT_THEN_WALK = "8 25 0 0; 200 0 0 0; 200 25 0 0";
        static final String FIRE_THEN_WALK = "30 0 0 0; 1 0 0 0 fire; 60 0 0 0; 150 25 0 0";
        static final String THERE_AND_BACK = "12 25 0 0; 60 0 0 0; 8 -25 0 0; 60 0 0 0; 120 25 0 0";
    }

    final String script;

    @SuppressWarnings("ImmutableEnumChecker") // Nothing adds to it once it is here.
    final TestMap map;

    LevelCourse(String steps, TestMap map) {
        this.script = steps.replace("; ", "\n");
        this.map = map;
    }

    String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static TestMap hall() {
        return new TestMap().room(512).start(64, 0);
    }

    /** Ends a hall with a door whose tag is 1, and a room behind it. */
    private static TestMap door(TestMap hall) {
        return hall.room(16).ceiling(0).tag(1).room(256);
    }

    private static TestMap fatal(int type) {
        return hall().room(64).special(type).room(512);
    }

    /** The doll has 40 units to go to the door's line. */
    private static TestMap slowBelt() {
        return door(new TestMap()
                .room(96)
                .tag(2)
                .start(20, 200)
                .line(60, 250, 60, 150, 2, 1)
                .line(4, -200, 20, -200, 252, 2)
                .room(416)
                .start(128, 0));
    }

    /** A monster behind the player, then a flagged line, a line that opens the door, and a fence. */
    private static TestMap pen(int monster, int flags) {
        return door(new TestMap()
                .width(160)
                .room(128)
                .thing(monster, 60, 0, 0)
                .room(112)
                .entranceFlags(flags)
                .line(190, 80, 190, -80, 4, 1)
                .room(272)
                .entranceFlags(Line.BLOCKING)
                .start(400, 0)
                .thing(2022, 410, 0, 0));
    }

    /** A demon that faces away, and opens the door if it comes. */
    private static TestMap listener(boolean flagged) {
        TestMap map = new TestMap()
                .width(160)
                .room(160)
                .thing(3002, 60, 0, 180)
                .line(80, 80, 80, -80, 4, 1)
                .room(352)
                .entranceFlags(Line.BLOCKING)
                .start(400, 0);
        return door(flagged ? map : map.unflagged());
    }
}
