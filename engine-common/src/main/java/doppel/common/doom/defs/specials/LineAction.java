package doppel.common.doom.defs.specials;

import org.jspecify.annotations.Nullable;

/** What a line special does. Speeds and heights are in fixed point, and a direction is 1 for up or -1 for down. */
public sealed interface LineAction {
    /** What a line's tag picks out. */
    enum Reach {
        NO_TAG,
        SECTORS,
        DESTINATION,
        OTHER_LINES
    }

    default Reach reach() {
        return Reach.SECTORS;
    }

    /** Whether a map that has it can push things about, or change their friction. */
    default boolean exertsForce() {
        return false;
    }

    /** Raises a ceiling to 4 under the lowest one nearby, or lowers it to the floor. */
    record Door(Door.Kind kind, int speed, int waitTics, int delayTics) implements LineAction {
        public Door(Door.Kind kind, int speed, int waitTics) {
            this(kind, speed, waitTics, 0);
        }

        /** In the order of Boom's generalised bits. */
        public enum Kind {
            OPEN_CLOSE,
            OPEN,
            CLOSE_OPEN,
            CLOSE
        }
    }

    /** Moves a floor or a ceiling once, to a target plus an offset. A target that lies the other way is reached at once, unless the direction is zero, which is either way. */
    record Shift(
            boolean ceiling,
            int direction,
            TargetHeight target,
            int offset,
            int speed,
            boolean crushes,
            SectorChange makeover)
            implements LineAction {}

    /**
     * Raises a ceiling to the highest nearby and lowers its floor to the lowest.
     *
     * @param onePlane whether the floors move only when no ceiling could, which is how Boom's switches behave
     */
    record Spread(int speed, boolean onePlane) implements LineAction {
        public Shift ceiling() {
            return shift(true, 1, TargetHeight.HIGHEST_CEILING);
        }

        public Shift floor() {
            return shift(false, -1, TargetHeight.LOWEST_FLOOR);
        }

        private Shift shift(boolean ceiling, int direction, TargetHeight target) {
            return new Shift(ceiling, direction, target, 0, speed, false, SectorChange.NONE);
        }
    }

    /** Raises a floor once, with a new flat. Unlike a {@link Shift}, it goes back if something is in its way. */
    record Platform(TargetHeight target, int offset, int speed, SectorChange makeover) implements LineAction {}

    /** Moves a floor to a target plus an offset, waits and brings it back. */
    record Lift(TargetHeight target, int offset, boolean rises, int speed, int waitTics) implements LineAction {
        public Lift(TargetHeight bottom, int speed, int waitTics) {
            this(bottom, 0, false, speed, waitTics);
        }
    }

    /** Moves a floor between the lowest and the highest nearby until it is stopped. */
    record PerpetualLift(int speed, int waitTics, int lip) implements LineAction {
        public PerpetualLift(int speed, int waitTics) {
            this(speed, waitTics, 0);
        }
    }

    /** Sends a floor to its ceiling at once, and back the next time. */
    record Toggle() implements LineAction {}

    /**
     * Moves a ceiling between 8 above the floor, plus any extra gap, and where it was, until it is stopped.
     *
     * @param upSpeed zero for the same speed both ways
     * @param once whether it stops by itself when it is back up
     */
    record Crusher(int speed, boolean slowsDown, Noise noise, int upSpeed, int extraGap, boolean once)
            implements LineAction {
        public Crusher(int speed, boolean slowsDown, Noise noise) {
            this(speed, slowsDown, noise, 0, 0, false);
        }

        public enum Noise {
            GRINDS,
            CLUNKS,
            NONE
        }
    }

    /** Pauses the crushers, or else the lifts, that have the line's tag. */
    record Stop(boolean ceiling) implements LineAction {}

    /**
     * Moves a chain of floors, each one step further than the last.
     *
     * @param step negative for stairs that build down
     * @param alternates whether the line builds the other way next time
     */
    record Stairs(int step, int speed, boolean crushes, boolean anyFlat, boolean alternates) implements LineAction {}

    /** Lowers a pillar and raises the pool around it, both to the floor beyond the pool. */
    record Donut(int speed) implements LineAction {}

    /** Moves a floor and its ceiling together. */
    record Elevator(int direction, TargetHeight target, int offset, int speed) implements LineAction {}

    /**
     * Closes a sector from both planes, or opens it, so that they arrive together. The speed is that of the one that goes further.
     *
     * @param floor how far the floor goes; zero for half-way, or in opening for the lowest floor nearby
     * @param ceiling the same for a ceiling that opens
     */
    record Pillar(boolean opens, int floor, int ceiling, int speed, boolean crushes) implements LineAction {}

    /**
     * Builds stairs of the sectors that have Hexen's two types for steps, by turns.
     *
     * @param together whether the higher steps go faster, so that all arrive at once
     */
    record MarkedStairs(int step, int speed, boolean together) implements LineAction {}

    /** Starts or stops a light's effect, with levels and times of the line's choosing. */
    record LightShow(LightShow.Kind kind, int bright, int dark, int tics, int darkTics) implements LineAction {
        public enum Kind {
            /** From the light as it is to the bright level, which may be darker. */
            FADE,
            GLOW,
            FLICKER,
            STROBE,
            /** Between the light as it is and the darkest nearby. */
            DOOM_STROBE,
            STOP
        }
    }

    /** Adds to the momentum of whoever sets it off, or replaces it. The angle is binary. */
    record Thrust(int angle, int speed, int rise, boolean replacesSpeed, boolean replacesRise) implements LineAction {
        @Override
        public Reach reach() {
            return Reach.NO_TAG;
        }
    }

    /** Gives a floor a new flat and special without moving it. */
    record Refloor(SectorChange makeover) implements LineAction {}

    /** The level is for {@link Kind#SET} and {@link Kind#ADD} only. */
    record Light(Light.Kind kind, int level) implements LineAction {
        public enum Kind {
            SET,
            ADD,
            BRIGHTEST_NEIGHBOUR,
            DARKEST_NEIGHBOUR,
            STROBE
        }
    }

    /** @param map the number of the map that it leads to, {@link #END_OF_GAME}, or zero for the usual one */
    record Exit(boolean secret, int map) implements LineAction {
        public static final int END_OF_GAME = -1;

        public Exit(boolean secret) {
            this(secret, 0);
        }

        @Override
        public Reach reach() {
            return Reach.NO_TAG;
        }
    }

    /**
     * @param thing the id of the marker that it leads to, or zero for any in the tagged sector
     * @param keepsHeight whether a body arrives as far above the floor as it left
     */
    record Teleport(Teleport.Kind kind, int thing, boolean keepsHeight) implements LineAction {

        @Override
        public Reach reach() {
            if (kind == Teleport.Kind.LINE || kind == Teleport.Kind.REVERSED_LINE) {
                return Reach.OTHER_LINES;
            }
            return thing == 0 ? Reach.DESTINATION : Reach.NO_TAG;
        }

        public enum Kind {
            /** To a marker, with fog, facing its way and at a standstill. */
            FOG,
            /** The same, but keeping its momentum. */
            FOG_WITHOUT_STOP,
            /** To a marker, facing its way and at a standstill, with no fog. */
            TURNED,
            /** To a marker, keeping direction and speed. */
            UNTURNED,
            /** To a marker, keeping height and speed. */
            SILENT,
            /** To the same place along another line. */
            LINE,
            /** The same, but coming out of that line's back. */
            REVERSED_LINE
        }
    }

    /** @param speed null where the line's own length and direction give it */
    record Scroll(Surface surface, Drive drive, @Nullable Speed speed) implements LineAction {
        public record Speed(int x, int y) {}

        @Override
        public Reach reach() {
            return switch (surface) {
                case OWN_WALL, OWN_WALL_LEFT, OWN_WALL_RIGHT, OWN_WALL_BY_OFFSETS -> Reach.NO_TAG;
                case WALLS, WALLS_BY_OFFSETS -> Reach.OTHER_LINES;

                case CEILING, FLOOR, THINGS, FLOOR_AND_THINGS -> Reach.SECTORS;
            };
        }

        @Override
        public boolean exertsForce() {
            return surface == Surface.THINGS || surface == Surface.FLOOR_AND_THINGS;
        }

        public enum Surface {
            OWN_WALL,
            OWN_WALL_LEFT,
            OWN_WALL_RIGHT,
            OWN_WALL_BY_OFFSETS,
            WALLS,
            WALLS_BY_OFFSETS,
            CEILING,
            FLOOR,
            THINGS,
            FLOOR_AND_THINGS
        }

        /** What the heights of the sector in front of the line do to the scrolling. */
        public enum Drive {
            CONSTANT,
            DISPLACEMENT,
            ACCELERATION
        }
    }

    /** Gives the tagged sectors or lines a lasting property, taken from the line or the sector in front of it. An amount other than zero, in map units, and a binary angle stand in for the line's length and direction. */
    record Transfer(Property property, int amount, int angle) implements LineAction {
        @Override
        public Reach reach() {
            return property == Property.TRANSLUCENCY ? Reach.NO_TAG : Reach.SECTORS;
        }

        @Override
        public boolean exertsForce() {
            return switch (property) {
                case FRICTION, WIND, CURRENT, POINT_PUSH -> true;
                case FLOOR_LIGHT, CEILING_LIGHT, HEIGHTS, SKY, TRANSLUCENCY -> false;
            };
        }

        public enum Property {
            FLOOR_LIGHT,
            CEILING_LIGHT,
            HEIGHTS,
            SKY,
            TRANSLUCENCY,
            FRICTION,
            WIND,
            CURRENT,
            POINT_PUSH
        }
    }
}
