package doppel.common.doom.defs;

import doppel.common.math.Angles;
import doppel.common.math.Fixed;
import java.util.HashMap;
import java.util.Map;

/**
 * One step of an animation.
 *
 * @param letter which of the sprite's pictures; 0 is A
 * @param tics how long it lasts; negative for ever
 * @param next the frame that follows; a thing that reaches frame 0 is removed
 * @param first DEHACKED's "Unknown 1": a parameter of one of MBF's actions, or where a weapon is drawn
 * @param second DEHACKED's "Unknown 2"
 * @param args those of MBF21's arguments that a patch has set, counted from 0
 * @param fast whether it lasts half as long when monsters are fast
 */
public record FrameDef(
        int sprite,
        int letter,
        boolean bright,
        int tics,
        Action action,
        int next,
        int first,
        int second,
        Map<Integer, Integer> args,
        boolean fast) {
    /** The sprite that has no pictures. */
    public static final int BLANK_SPRITE = 138;

    /** The one flag that a frame can have. */
    public static final FlagNames FLAG_NAMES = new FlagNames("SKILL5FAST");

    static final FrameDef BLANK = new FrameDef(BLANK_SPRITE, 0, false, -1, Action.NONE, 0, 0, 0);

    public FrameDef(int sprite, int letter, boolean bright, int tics, Action action, int next, int first, int second) {
        this(sprite, letter, bright, tics, action, next, first, second, Map.of(), false);
    }

    /** An argument of the action, counted from 0, or the action's default for it. */
    public int arg(int index) {
        Integer given = args.get(index);
        return given != null ? given : action.defaultArg(index);
    }

    /** An argument that is in degrees, as a binary angle. */
    public int angleArg(int index) {
        return Angles.ofDegrees(Fixed.toDouble(arg(index)));
    }

    public FrameDef withSprite(int newSprite) {
        return new FrameDef(newSprite, letter, bright, tics, action, next, first, second, args, fast);
    }

    public FrameDef withLetter(int newLetter, boolean newBright) {
        return new FrameDef(sprite, newLetter, newBright, tics, action, next, first, second, args, fast);
    }

    public FrameDef withTics(int newTics) {
        return new FrameDef(sprite, letter, bright, newTics, action, next, first, second, args, fast);
    }

    public FrameDef withAction(Action newAction) {
        return new FrameDef(sprite, letter, bright, tics, newAction, next, first, second, args, fast);
    }

    public FrameDef withNext(int newNext) {
        return new FrameDef(sprite, letter, bright, tics, action, newNext, first, second, args, fast);
    }

    public FrameDef withParameters(int newFirst, int newSecond) {
        return new FrameDef(sprite, letter, bright, tics, action, next, newFirst, newSecond, args, fast);
    }

    public FrameDef withFast(boolean newFast) {
        return new FrameDef(sprite, letter, bright, tics, action, next, first, second, args, newFast);
    }

    public FrameDef withArg(int index, int value) {
        Map<Integer, Integer> changed = new HashMap<>(args);
        changed.put(index, value);
        return new FrameDef(sprite, letter, bright, tics, action, next, first, second, Map.copyOf(changed), fast);
    }
}
