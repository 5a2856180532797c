package doppel.client.doom.app;

import doppel.client.doom.hud.Automap;
import doppel.client.doom.screen.PlayerInput;
import doppel.client.doom.settings.Bindings;
import doppel.client.doom.settings.KeyAction;
import doppel.client.doom.settings.Options;
import doppel.client.doom.settings.Settings;
import doppel.client.platform.window.Key;
import org.jspecify.annotations.Nullable;

/** The keys and the mouse, as they work the automap. */
record AutomapKeys(Automap automap, Settings settings, PlayerInput input) {
    private static final double ZOOM_NOTCH = 1.25;
    private static final double PAN_UNITS_PER_SECOND = 360;
    private static final double PAN_UNITS_PER_COUNT = 0.5;

    /**
     * Returns whether the map had a use for the key.
     *
     * @param usual what the key does elsewhere
     */
    boolean pressed(Key key, @Nullable KeyAction usual, boolean repeat) {
        if (usual == KeyAction.AUTOMAP) {
            if (!repeat) {
                automap.toggle();
            }
            return true;
        }
        if (!automap.isOpen()) {
            return false;
        }
        if (key.equals(Key.WHEEL_UP) || usual == KeyAction.ZOOM_IN) {
            automap.window().zoomBy(ZOOM_NOTCH);
            return true;
        }
        if (key.equals(Key.WHEEL_DOWN) || usual == KeyAction.ZOOM_OUT) {
            automap.window().zoomBy(1 / ZOOM_NOTCH);
            return true;
        }
        KeyAction action = new Bindings(settings).actionOf(key, KeyAction.Scope.MAP);
        // While the map follows, the keys that would pan it steer the player.
        boolean applies = action != null && (isPanning() || !pans(action));
        if (action != null && applies && !repeat) {
            perform(key, action);
        }
        return applies;
    }

    private static boolean pans(KeyAction action) {
        return action == KeyAction.MAP_UP
                || action == KeyAction.MAP_DOWN
                || action == KeyAction.MAP_LEFT
                || action == KeyAction.MAP_RIGHT;
    }

    private void perform(Key key, KeyAction action) {
        switch (action) {
            case MAP_FOLLOW -> automap.window().setFollowing(!automap.window().follows());
            case MAP_ROTATE -> settings.toggle(Options.ROTATE_MAP);
            case MAP_MARK -> automap.mark();
            case MAP_CLEAR -> automap.clearMarks();
            default -> input.press(key, action);
        }
    }

    boolean isPanning() {
        return automap.isOpen() && !automap.window().follows();
    }

    void mouseMoved(double dx, double dy) {
        automap.window().pan(dx * PAN_UNITS_PER_COUNT, -dy * PAN_UNITS_PER_COUNT);
    }

    /** Pans by the keys that are held. */
    void update(double seconds) {
        double step = seconds * PAN_UNITS_PER_SECOND;
        automap.window()
                .pan(
                        step * axis(KeyAction.MAP_RIGHT, KeyAction.MAP_LEFT),
                        step * axis(KeyAction.MAP_UP, KeyAction.MAP_DOWN));
    }

    private int axis(KeyAction positive, KeyAction negative) {
        return (input.isDown(positive) ? 1 : 0) - (input.isDown(negative) ? 1 : 0);
    }
}
