package doppel.common.archive;

/**
 * How a save came to be in its folder.
 *
 * @param name what it was saved as, which its file may no longer be called; empty for an autosave, or if unknown
 * @param guest whether the game was begun or resumed by another machine
 */
public record SaveLabel(String name, boolean guest) {
    public static final SaveLabel NONE = new SaveLabel("", false);
}
