package doppel.client.doom.screen;

import doppel.client.doom.settings.KeyAction;
import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.window.Key;

/** What fills the window behind the menus. It owns a feed, which the window's view is watching. */
public interface Screen extends AutoCloseable {
    /**
     * Brings the feed up to date. A {@link doppel.common.DoppelException} ends the screen, and tells the player why.
     *
     * @param attended false while a menu, the console or another program has the player
     */
    void update(long nanos, boolean attended);

    /** Draws what it has besides the world and the HUD. */
    default void overlay(Canvas canvas) {}

    /** A few words on what is showing. */
    String status();

    default KeyAction.Scope scope() {
        return KeyAction.Scope.PLAY;
    }

    default boolean capturesMouse() {
        return false;
    }

    /** Whether it wants text, so that keys do not steer. */
    default boolean isTyping() {
        return false;
    }

    /** Sees a key before its binding does, and returns whether it took it. */
    default boolean pressed(Key key) {
        return false;
    }

    default void released(Key key) {}

    default void typed(int codePoint) {}

    /** The pointer moved, in the canvas's units. */
    default void pointed(float x, float y) {}

    /** A key bound to the action went down. */
    default void perform(KeyAction action, boolean repeat) {}

    @Override
    void close();
}
