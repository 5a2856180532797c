package doppel.common.doom.world;

import doppel.common.doom.defs.Weapon;
import doppel.common.state.Command;
import doppel.common.state.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The values of one command, by index. */
public final class Controls {
    /** In Doom's units: 25 walks and 50 runs. */
    public static final int FORWARD = 0;
    /** To the right: 24 walks and 40 runs. */
    public static final int SIDE = 1;
    /** To the left, in 65,536ths of a circle. */
    public static final int TURN = 2;
    /** Upwards, in the same unit. */
    public static final int PITCH = 3;

    public static final int BUTTONS = 4;
    /** A request made by {@link #select}, or 0. */
    public static final int WEAPON = 5;
    /** A spectator's climb, in the units of {@link #FORWARD}. */
    public static final int FLY = 6;

    /** 1 to jump. It is no bit of {@link #BUTTONS}, which release 1.0 would take for fire and use. */
    public static final int JUMP = 7;

    public static final int COUNT = 8;

    public static final int FIRE = 1;
    public static final int USE = 2;

    public static final int MAX_MOVE = 50;
    /** Shifts {@link #TURN} or {@link #PITCH} into a binary angle. */
    public static final int ANGLE_SHIFT = 16;

    static final List<Schema.Control> ALL = List.of(
            new Schema.Control("forward", -MAX_MOVE, MAX_MOVE),
            new Schema.Control("side", -MAX_MOVE, MAX_MOVE),
            new Schema.Control("turn", Short.MIN_VALUE, Short.MAX_VALUE),
            new Schema.Control("pitch", Short.MIN_VALUE, Short.MAX_VALUE),
            new Schema.Control("buttons", 0, FIRE | USE),
            new Schema.Control("weapon", 0, Weapon.ALL.size()),
            new Schema.Control("fly", -MAX_MOVE, MAX_MOVE),
            new Schema.Control("jump", 0, 1));

    private Controls() {}

    /** The values of a command with no input. */
    public static int[] none() {
        return new int[COUNT];
    }

    public static int select(Weapon weapon) {
        return weapon.ordinal() + 1;
    }

    public static @Nullable Weapon selected(Command command) {
        int request = command.value(WEAPON);
        return request == 0 ? null : Weapon.ALL.get(request - 1);
    }

    public static boolean isDown(Command command, int button) {
        return (command.value(BUTTONS) & button) != 0;
    }

    /** Whether a command walks or turns. */
    public static boolean moves(Command command) {
        return (command.value(FORWARD) | command.value(SIDE) | command.value(TURN)) != 0;
    }
}
