package doppel.browser.platform;

import doppel.client.platform.window.Gamepad;
import doppel.client.platform.window.InputListener;
import doppel.client.platform.window.Key;
import doppel.client.platform.window.Sticks;
import doppel.client.platform.window.Window;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLDocument;

/** The page's canvas. The browser decides its size and its pace. */
final class CanvasWindow implements Window {
    /** Frames come at the display's pace, which is never exactly the cap's. */
    private static final double CAP_SLACK = 0.8;

    private final PageHost.Surface surface;
    private final Gamepad gamepad;
    private @Nullable InputListener listener;
    private boolean captured;
    private boolean typing;

    private long frameNanos;

    CanvasWindow(PageHost.Surface surface) {
        this.surface = surface;
        gamepad = new WebGamepad(surface);
    }

    @Override
    public void listen(InputListener listener) {
        this.listener = listener;
    }

    @Override
    public void poll(long nanos) {

        if (listener != null) {
            for (PageHost.Input input = surface.nextInput(); input != null; input = surface.nextInput()) {
                deliver(input, listener);
            }
            gamepad.poll(listener, isFocused(), !captured, nanos);
        }
    }

    private static void deliver(PageHost.Input input, InputListener to) {
        String kind = input.getKind();
        switch (kind) {
            case "typed" -> input.getText().codePoints().forEach(to::typed);
            case "pointed" -> to.pointed(input.getX(), input.getY());
            case "mouseMoved" -> to.mouseMoved(input.getX(), input.getY());
            default -> {
                Key key = Key.named(input.getText()).orElse(null);
                if (key != null && kind.equals("released")) {
                    to.released(key);
                } else if (key != null) {
                    to.pressed(key, kind.equals("repeated"));
                }
            }
        }
    }

    @Override
    public int width() {
        return surface.getCanvas().getWidth();
    }

    @Override
    public int height() {
        return surface.getCanvas().getHeight();
    }

    @Override
    public Sticks sticks() {
        return gamepad;
    }

    @Override
    public boolean isFocused() {
        return surface.isFocused();
    }

    @Override
    public boolean isMinimised() {
        return surface.isHidden();
    }

    @Override
    public boolean isClosing() {
        return false;
    }

    @Override
    public void setTitle(String title) {
        HTMLDocument.current().setTitle(title);
    }

    @Override
    public void captureMouse(boolean capture) {
        if (capture != captured) {
            captured = capture;
            surface.setCaptured(capture);
        }
    }

    @Override
    public void setTyping(boolean writing) {
        if (writing != typing) {
            typing = writing;
            surface.setTyping(writing);
        }
    }

    @Override
    public void setVsync(boolean vsync) {}

    @Override
    public void resize(int width, int height) {}

    @Override
    public void setFullScreen(boolean fullScreen) {
        surface.setFullScreen(fullScreen);
    }

    @Override
    public void present() {}

    @Override
    public void awaitFrame(int framesPerSecond) {
        do {
            surface.nextFrame().await();
        } while (framesPerSecond > 0 && System.nanoTime() - frameNanos < CAP_SLACK * 1e9 / framesPerSecond);
        frameNanos = System.nanoTime();
    }

    @Override
    public void close() {
        captureMouse(false);
    }
}
