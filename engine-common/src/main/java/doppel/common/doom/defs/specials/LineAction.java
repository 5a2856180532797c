package doppel.common.doom.defs.specials;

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
    record Door(Door.Kind kind, int speed, int waitTics) implements LineAction {
        /** In the order of Boom's generalised bits. */
        public enum Kind {
            OPEN_CLOSE,
            OPEN,
            CLOSE_OPEN,
            CLOSE
        }
    }

    /** Moves a floor or a ceiling once, to a target plus an offset. A target that lies the other way is reached at once. */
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

    /** Lowers a floor, waits and raises it again. */
    record Lift(TargetHeight bottom, int speed, int waitTics) implements LineAction {}

    /** Moves a floor between the lowest and the highest nearby until it is stopped. */
    record PerpetualLift(int speed, int waitTics) implements LineAction {}

    /** Sends a floor to its ceiling at once, and back the next time. */
    record Toggle() implements LineAction {}

    /** Moves a ceiling between 8 above the floor and where it was, until it is stopped. */
    record Crusher(int speed, boolean slowsDown, Noise noise) implements LineAction {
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
    record Elevator(int direction, TargetHeight target, int speed) implements LineAction {}

    /** Gives a floor a new flat and special without moving it. */
    record Refloor(SectorChange makeover) implements LineAction {}

    /** The level is for {@link Kind#SET} only. */
    record Light(Light.Kind kind, int level) implements LineAction {
        public enum Kind {
            SET,
            BRIGHTEST_NEIGHBOUR,
            DARKEST_NEIGHBOUR,
            STROBE
        }
    }

    record Exit(boolean secret) implements LineAction {
        @Override
        public Reach reach() {
            return Reach.NO_TAG;
        }
    }

    record Teleport(Teleport.Kind kind) implements LineAction {
        @Override
        public Reach reach() {
            return kind == Teleport.Kind.FOG || kind == Teleport.Kind.SILENT ? Reach.DESTINATION : Reach.OTHER_LINES;
        }

        public enum Kind {
            /** To a marker, with fog, facing its way and at a standstill. */
            FOG,
            /** To a marker, keeping height and speed. */
            SILENT,
            /** To the same place along another line. */
            LINE,
            /** The same, but coming out of that line's back. */
            REVERSED_LINE
        }
    }

    record Scroll(Surface surface, Drive drive) implements LineAction {
        @Override
        public Reach reach() {
            return switch (surface) {
                case OWN_WALL_LEFT, OWN_WALL_RIGHT, OWN_WALL_BY_OFFSETS -> Reach.NO_TAG;
                case WALLS, WALLS_BY_OFFSETS -> Reach.OTHER_LINES;
                case CEILING, FLOOR, THINGS, FLOOR_AND_THINGS -> Reach.SECTORS;
            };
        }

        @Override
        public boolean exertsForce() {
            return surface == Surface.THINGS || surface == Surface.FLOOR_AND_THINGS;
        }

        public enum Surface {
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

    /** Gives the tagged sectors or lines a lasting property, taken from the line or the sector in front of it. */
    record Transfer(Property property) implements LineAction {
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
