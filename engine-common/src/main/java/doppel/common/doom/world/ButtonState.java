package doppel.common.doom.world;

import static doppel.common.doom.world.PlayerLayout.BUTTONS;
import static doppel.common.doom.world.PlayerLayout.LAG;
import static doppel.common.doom.world.PlayerLayout.NOISE_TIC;
import static doppel.common.doom.world.PlayerLayout.TRIGGER;

import doppel.common.state.Row;
import doppel.common.state.Table;

/** The part of a player's row that remembers their buttons and shots from one tic to the next. */
public final class ButtonState extends Row {
    /** What the weapon remembers of the fire button. */
    public enum Trigger {
        /** Pressed since the weapon last looked, even if it is up again. */
        PULLED,
        /** Down ever since the last shot began. */
        HELD,
        /** Firing again with no pause, which costs accuracy. */
        REPEATING
    }

    ButtonState(Table table, int slot) {
        super(table, slot);
    }

    /** The {@link Controls} buttons of their last command. */
    public int buttons() {
        return get(BUTTONS);
    }

    public void setButtons(int buttons) {
        set(BUTTONS, buttons);
    }

    public boolean is(Trigger state) {
        return (get(TRIGGER) & 1 << state.ordinal()) != 0;
    }

    public void setTrigger(Trigger state, boolean on) {
        int bit = 1 << state.ordinal();
        set(TRIGGER, on ? get(TRIGGER) | bit : get(TRIGGER) & ~bit);
    }

    /** How far behind they saw others when they last fired, in the steps of {@link Command#lag()}. */
    public int lag() {
        return get(LAG);
    }

    public void setLag(int steps) {
        set(LAG, steps);
    }

    /** When their last shot was heard. */
    public int noiseTic() {
        return get(NOISE_TIC);
    }

    public void setNoiseTic(int tic) {
        set(NOISE_TIC, tic);
    }
}
