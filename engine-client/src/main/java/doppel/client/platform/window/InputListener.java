package doppel.client.platform.window;

import java.nio.file.Path;

/** Hears the player, during {@link Window#poll}. */
public interface InputListener {
    /** @param repeat whether the key was down already and has been held for long enough to repeat */
    void pressed(Key key, boolean repeat);

    void released(Key key);

    /** A character in the player's own layout and script, typed or pasted. */
    void typed(int codePoint);

    /** The visible pointer moved to a place, in the framebuffer's pixels from its top left. */
    void pointed(float x, float y);

    /** The captured mouse moved, in its own counts; positive is right and towards the player. */
    void mouseMoved(double dx, double dy);

    /** A file was dragged onto the window. */
    void dropped(Path file);
}
