package doppel.client.platform.window;

/** What the game is drawn on and played through. Its sizes are in pixels, also on a high-DPI display. */
public interface Window extends AutoCloseable {
    /** The platform's way to get one. */
    interface Factory {
        /**
         * Opens a window, and makes its OpenGL context current.
         *
         * @throws doppel.common.DoppelException when there is no display, or no OpenGL on it
         */
        Window open(String title, int width, int height);
    }

    void listen(InputListener listener);

    /** Hands what the player did since the last call to the listener. */
    void poll(long nanos);

    int width();

    int height();

    Sticks sticks();

    boolean isFocused();

    /** Whether nothing that is drawn would be seen. */
    boolean isMinimised();

    boolean isClosing();

    void setTitle(String title);

    /** A captured mouse is hidden, cannot leave the window and reports raw movement. */
    void captureMouse(boolean capture);

    /** Says whether the player is writing, for a device that shows its keyboard only then. */
    default void setTyping(boolean typing) {}

    /** Only a host copies anything, so a platform that cannot host needs no clipboard. */
    default void setClipboard(String text) {}

    void setVsync(boolean vsync);

    /** Sets the size that the window has while it does not fill the screen. */
    void resize(int width, int height);

    void setFullScreen(boolean fullScreen);

    /** Shows what was drawn. With vsync, this waits for the display. */
    void present();

    /** Waits until the next frame is due. A cap of 0 is none. */
    void awaitFrame(int framesPerSecond);

    @Override
    void close();
}
