package doppel.browser.platform;

import doppel.client.platform.window.Gamepad;

/** A gamepad in the standard layout, or the stick on a touch screen. */
final class WebGamepad extends Gamepad {
    /** The Gamepad API's number for each button, in the order of {@link Key}'s. */
    private static final int[] STANDARD = {0, 1, 2, 3, 4, 5, 8, 9, 16, 10, 11, 12, 15, 13, 14, 6, 7};

    private final PageHost.Surface surface;

    WebGamepad(PageHost.Surface surface) {
        this.surface = surface;
    }

    @Override
    protected boolean read() {
        return surface.readPad();
    }

    @Override
    protected boolean isDown(int button) {
        return surface.isPadDown(STANDARD[button]);
    }

    @Override
    protected float tilt(int axis) {
        return surface.padTilt(axis);
    }
}
