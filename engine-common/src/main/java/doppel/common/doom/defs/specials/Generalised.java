package doppel.common.doom.defs.specials;

import doppel.common.doom.defs.specials.LineAction.Crusher;
import doppel.common.doom.defs.specials.LineAction.Door;
import doppel.common.math.Fixed;
import java.util.List;

/** Decodes Boom's generalised line types, whose bits are their parameters. */
final class Generalised {
    static final int STAIRS_UP = 0x100;

    private static final int CRUSHERS = 0x2F80;
    private static final int STAIRS = 0x3000;
    private static final int LIFTS = 0x3400;
    private static final int LOCKED_DOORS = 0x3800;
    private static final int DOORS = 0x3C00;
    private static final int CEILINGS = 0x4000;
    private static final int FLOORS = 0x6000;
    private static final int END = 0x8000;

    private static final List<Trigger> TRIGGERS = List.of(Trigger.WALK, Trigger.SWITCH, Trigger.GUN, Trigger.DOOR);
    private static final List<Integer> DOOR_WAITS = List.of(35, 150, 300, 1050);
    private static final List<Integer> LIFT_WAITS = List.of(35, 105, 175, 350);
    private static final List<Integer> STAIR_STEPS = List.of(4, 8, 16, 24);
    private static final List<Integer> STAIR_QUARTER_SPEEDS = List.of(1, 2, 8, 16);
    private static final List<TargetHeight> LIFT_TARGETS =
            List.of(TargetHeight.LOWEST_FLOOR, TargetHeight.NEXT, TargetHeight.LOWEST_CEILING);
    private static final List<TargetHeight> FLOOR_TARGETS = List.of(
            TargetHeight.HIGHEST_FLOOR,
            TargetHeight.LOWEST_FLOOR,
            TargetHeight.NEXT,
            TargetHeight.LOWEST_CEILING,
            TargetHeight.OWN_CEILING,
            TargetHeight.SHORTEST_TEXTURE,
            TargetHeight.HERE,
            TargetHeight.HERE);
    private static final List<TargetHeight> CEILING_TARGETS = List.of(
            TargetHeight.HIGHEST_CEILING,
            TargetHeight.LOWEST_CEILING,
            TargetHeight.NEXT,
            TargetHeight.HIGHEST_FLOOR,
            TargetHeight.OWN_FLOOR,
            TargetHeight.SHORTEST_TEXTURE,
            TargetHeight.HERE,
            TargetHeight.HERE);
    private static final List<Integer> TARGET_DISTANCES = List.of(0, 0, 0, 0, 0, 0, 24, 32);
    private static final List<Lock> EXACT_LOCKS = List.of(
            Lock.ANY,
            Lock.RED_CARD,
            Lock.BLUE_CARD,
            Lock.YELLOW_CARD,
            Lock.RED_SKULL,
            Lock.BLUE_SKULL,
            Lock.YELLOW_SKULL,
            Lock.ALL_SIX);
    private static final List<Lock> COLOUR_LOCKS =
            List.of(Lock.ANY, Lock.RED, Lock.BLUE, Lock.YELLOW, Lock.RED, Lock.BLUE, Lock.YELLOW, Lock.ALL_COLOURS);

    private final int number;

    private Generalised(int number) {
        this.number = number;
    }

    static boolean covers(int number) {
        return number >= CRUSHERS && number < END;
    }

    static LineSpecial decode(int number) {
        Generalised type = new Generalised(number);
        if (number >= CEILINGS) {
            return type.shift(number < FLOORS);
        } else if (number >= DOORS) {
            return type.door();
        } else if (number >= LOCKED_DOORS) {
            return type.lockedDoor();
        }
        LineAction action = number >= LIFTS ? type.lift() : number >= STAIRS ? type.stairs() : type.crusher();
        return type.special(type.has(0x20), Lock.NONE, action);
    }

    private LineSpecial shift(boolean ceiling) {
        SectorChange.Copy copy = SectorChange.Copy.values()[bits(0xC00)];
        // One bit names the model where there is a makeover, and lets monsters in where there is none.
        boolean plain = copy == SectorChange.Copy.NOTHING;
        int direction = has(0x40) ? 1 : -1;
        LineAction action = new LineAction.Shift(
                ceiling,
                direction,
                (ceiling ? CEILING_TARGETS : FLOOR_TARGETS).get(bits(0x380)),
                direction * Fixed.of(TARGET_DISTANCES.get(bits(0x380))),
                speed(1),
                has(0x1000),
                plain ? SectorChange.NONE : new SectorChange(copy, has(0x20), false));
        return special(plain && has(0x20), Lock.NONE, action);
    }

    private LineSpecial door() {
        Door door = new Door(Door.Kind.values()[bits(0x60)], speed(2), DOOR_WAITS.get(bits(0x300)));
        return special(has(0x80), Lock.NONE, door);
    }

    private LineSpecial lockedDoor() {
        Lock lock = (has(0x200) ? COLOUR_LOCKS : EXACT_LOCKS).get(bits(0x1C0));
        return special(false, lock, new Door(Door.Kind.values()[bits(0x20)], speed(2), DOOR_WAITS.get(1)));
    }

    private LineAction lift() {
        int waitTics = LIFT_WAITS.get(bits(0xC0));
        return bits(0x300) < LIFT_TARGETS.size()
                ? new LineAction.Lift(LIFT_TARGETS.get(bits(0x300)), speed(2), waitTics)
                : new LineAction.PerpetualLift(speed(2), waitTics);
    }

    private LineAction stairs() {
        int step = Fixed.of(STAIR_STEPS.get(bits(0xC0)));
        int speed = STAIR_QUARTER_SPEEDS.get(bits(0x18)) * Fixed.ONE / 4;
        return new LineAction.Stairs(has(STAIRS_UP) ? step : -step, speed, false, has(0x200), true);
    }

    private LineAction crusher() {
        return new Crusher(speed(1), bits(0x18) < 2, has(0x40) ? Crusher.Noise.NONE : Crusher.Noise.GRINDS);
    }

    private LineSpecial special(boolean monsters, Lock lock, LineAction action) {
        return new LineSpecial(TRIGGERS.get(bits(0x6)), has(0x1), true, monsters, lock, action);
    }

    /** Each of the four speeds is twice the one before. */
    private int speed(int slowestUnits) {
        return Fixed.of(slowestUnits) << bits(0x18);
    }

    private int bits(int mask) {
        return (number & mask) >> Integer.numberOfTrailingZeros(mask);
    }

    private boolean has(int mask) {
        return (number & mask) != 0;
    }
}
