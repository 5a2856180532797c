package doppel.common.doom.defs;

/**
 * One step of an animation.
 *
 * @param letter which of the sprite's pictures; 0 is A
 * @param tics how long it lasts; negative for ever
 * @param next the frame that follows; a thing that reaches frame 0 is removed
 * @param first a parameter of the action, DEHACKED's "Unknown 1"
 * @param second DEHACKED's "Unknown 2"
 */
public record FrameDef(
        int sprite, int letter, boolean bright, int tics, Action action, int next, int first, int second) {
    /** The sprite that has no pictures. */
    public static final int BLANK_SPRITE = 138;

    public FrameDef withSprite(int newSprite) {
        return new FrameDef(newSprite, letter, bright, tics, action, next, first, second);
    }

    public FrameDef withLetter(int newLetter, boolean newBright) {
        return new FrameDef(sprite, newLetter, newBright, tics, action, next, first, second);
    }

    public FrameDef withTics(int newTics) {
        return new FrameDef(sprite, letter, bright, newTics, action, next, first, second);
    }

    public FrameDef withAction(Action newAction) {
        return new FrameDef(sprite, letter, bright, tics, newAction, next, first, second);
    }

    public FrameDef withNext(int newNext) {
        return new FrameDef(sprite, letter, bright, tics, action, newNext, first, second);
    }

    public FrameDef withParameters(int newFirst, int newSecond) {
        return new FrameDef(sprite, letter, bright, tics, action, next, newFirst, newSecond);
    }
}
