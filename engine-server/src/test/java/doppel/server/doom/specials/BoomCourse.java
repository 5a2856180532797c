package doppel.server.doom.specials;

import doppel.common.doom.map.TestMap;
import java.util.List;

/** Small maps for what Boom adds to a player's movement, each with a script. */
final class BoomCourse {
    private static final int FRICTION = 0x100;
    private static final int PUSH = 0x200;
    private static final String RUN_AND_COAST = "40 50 0 0\n60 0 0 0";

    record Leg(String name, TestMap map, String script) {
        @Override
        public String toString() {
            return name;
        }
    }

    private BoomCourse() {}

    static List<Leg> legs() {
        return List.of(
                new Leg("conveyor", field(0, 252, 96, 40), "60 0 0 0\n40 -25 0 0"),
                new Leg("ice", field(FRICTION, 223, 180, 0), "60 50 0 0\n40 0 0 0"),
                new Leg("ice-bounce", field(FRICTION, 223, 190, 0).wall(500, 256, 420, -256), "110 50 0 0"),
                new Leg("mud", field(FRICTION, 223, 70, 0), RUN_AND_COAST),
                new Leg("wind", ledge(PUSH, 224), "30 25 0 0\n60 0 0 0"),
                new Leg("current", ledge(PUSH, 225), "30 25 0 0\n60 0 0 0"),
                new Leg("wind-switched-off", ledge(0, 224), "30 25 0 0\n60 0 0 0"),
                new Leg("point-push", field(PUSH, 226, 160, 0).thing(5001, 30, -40, 0), "80 0 0 0"),
                new Leg("point-pull", field(PUSH, 226, 160, 0).thing(5002, 260, 90, 0), "40 0 0 0"),
                new Leg("silent-teleport", teleporter(208).tag(1).thing(14, 900, 0, 45), RUN_AND_COAST),
                new Leg("line-teleport", teleporter(244).line(800, -100, 1000, 60, 0, 1), RUN_AND_COAST),
                new Leg("reversed-line-teleport", teleporter(263).line(800, -100, 1000, 60, 0, 1), RUN_AND_COAST),
                new Leg(
                        "switch-teleport",
                        teleporter(195).tag(1).thing(14, 900, 0, 90),
                        "16 25 0 0\n1 0 0 0 use\n40 25 0 0"),
                new Leg("displacement-conveyor", controlled(247), "12 25 0 0\n80 0 0 0"),
                new Leg("accelerating-conveyor", controlled(216), "12 25 0 0\n80 0 0 0"),
                new Leg("ceiling-and-floor", terrace(110, 151), "12 25 0 0\n80 0 0 0"),
                new Leg(
                        "ceiling-then-floor",
                        terrace(150, 186),
                        "2 0 0 0\n1 0 0 0 use\n30 0 0 0\n1 0 0 0 use\n80 0 0 0"),
                new Leg("voodoo-doll", dollRaisesFloor(), "130 0 0 0"));
    }

    /** One big room, under a line that gives it a property. */
    private static TestMap field(int sectorType, int lineType, int dx, int dy) {
        return new TestMap()
                .room(2048)
                .special(sectorType)
                .tag(1)
                .start(100, 0)
                .line(1500, -240, 1500 + dx, -240 + dy, lineType, 1);
    }

    private static TestMap ledge(int sectorType, int lineType) {
        return new TestMap()
                .room(128)
                .floor(200)
                .ceiling(400)
                .start(64, 0)
                .room(2048)
                .ceiling(400)
                .special(sectorType)
                .tag(1)
                .line(1500, -240, 1560, -200, lineType, 1);
    }

    private static TestMap teleporter(int lineType) {
        return new TestMap()
                .room(512)
                .start(100, 20)
                .line(200, 128, 200, -128, lineType, 1)
                .room(1024)
                .floor(16);
    }

    /** Crossing a line raises the floor of a room apart, which drives the conveyor under the player. */
    private static TestMap controlled(int lineType) {
        return new TestMap()
                .room(2048)
                .tag(1)
                .start(100, 0)
                .line(110, 64, 110, -64, 58, 2)
                .room(256)
                .tag(2)
                .line(2100, 0, 2116, 8, lineType, 1);
    }

    /** The player's room has a neighbour with a lower floor and a higher ceiling. */
    private static TestMap terrace(int lineX, int lineType) {
        return new TestMap()
                .room(512)
                .tag(1)
                .start(100, 0)
                .line(lineX, 64, lineX, -64, lineType, 1)
                .room(256)
                .floor(-64)
                .ceiling(256);
    }

    private static TestMap dollRaisesFloor() {
        return new TestMap()
                .room(512)
                .tag(1)
                .start(64, 0)
                .line(100, -200, 164, -200, 252, 1)
                .line(200, 64, 200, -64, 58, 2)
                .room(256)
                .tag(2)
                .start(640, 0);
    }
}
