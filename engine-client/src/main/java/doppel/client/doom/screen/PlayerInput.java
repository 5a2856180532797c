package doppel.client.doom.screen;

import doppel.client.doom.settings.KeyAction;
import doppel.client.doom.settings.Options;
import doppel.client.doom.settings.Settings;
import doppel.client.platform.window.Key;
import doppel.client.platform.window.Sticks;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What the player is holding down and how they have moved to look, whichever device they use. */
public final class PlayerInput {
    private static final double DEGREES_PER_COUNT = 0.0022;

    private final Settings settings;
    private final Sticks sticks;
    private final @Nullable KeyAction[] heldByKey = new KeyAction[Key.CODES];
    private final int[] keysDown = new int[KeyAction.values().length];
    private final boolean[] tapped = new boolean[KeyAction.values().length];
    private boolean engaged;
    private double mouseX;
    private double mouseY;

    public PlayerInput(Settings settings, Sticks sticks) {
        this.settings = settings;
        this.sticks = sticks;
    }

    /** While a menu, the console or chat has the player, their hands do nothing here. */
    public void engage(boolean engage) {
        if (engaged && !engage) {
            Arrays.fill(heldByKey, null);
            Arrays.fill(keysDown, 0);
            forgetTaps();
            mouseX = 0;
            mouseY = 0;
        }
        engaged = engage;
    }

    public void press(Key key, KeyAction action) {
        release(key);
        heldByKey[key.code()] = action;
        keysDown[action.ordinal()]++;
        tapped[action.ordinal()] = true;
    }

    public void release(Key key) {
        KeyAction action = heldByKey[key.code()];
        if (action != null) {
            heldByKey[key.code()] = null;
            keysDown[action.ordinal()]--;
        }
    }

    public void moveMouse(double dx, double dy) {
        mouseX += dx;
        mouseY += dy;
    }

    public boolean isDown(KeyAction action) {
        return keysDown[action.ordinal()] > 0;
    }

    /** Down now, or at any time since {@link #forgetTaps}: a tap that is shorter than a tic still counts. */
    public boolean wasDown(KeyAction action) {
        return isDown(action) || tapped[action.ordinal()];
    }

    public void forgetTaps() {
        Arrays.fill(tapped, false);
    }

    public boolean isRunning() {
        return isDown(KeyAction.RUN) != settings.get(Options.ALWAYS_RUN);
    }

    /** From -1 to 1. */
    public double forward() {
        return axis(KeyAction.FORWARD, KeyAction.BACK, -sticks.moveY());
    }

    /** From -1 to 1. */
    public double rightward() {
        return axis(KeyAction.STRAFE_RIGHT, KeyAction.STRAFE_LEFT, sticks.moveX());
    }

    private double axis(KeyAction positive, KeyAction negative, double stick) {
        double keys = (wasDown(positive) ? 1 : 0) - (wasDown(negative) ? 1 : 0);
        return keys != 0 || !engaged ? keys : stick;
    }

    /** The degrees turned to the left since the last call, which was so many seconds ago. */
    public double takeTurn(double seconds) {
        double degrees = -lookDegrees(mouseX, sticks.lookX(), seconds);
        mouseX = 0;
        return degrees;
    }

    /** The same for looking upwards. */
    public double takeTilt(double seconds) {
        double degrees = -lookDegrees(mouseY, sticks.lookY() * 0.75, seconds);
        mouseY = 0;
        return settings.get(Options.INVERT_LOOK) ? -degrees : degrees;
    }

    private double lookDegrees(double counts, double stick, double seconds) {
        // Squaring gives fine aim near the stick's centre.
        double byStick = stick * Math.abs(stick) * settings.get(Options.STICK_SPEED) * seconds;
        return engaged ? counts * settings.get(Options.MOUSE_SPEED) * DEGREES_PER_COUNT + byStick : 0;
    }
}
