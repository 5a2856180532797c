package doppel.common.doom.bots;

import doppel.common.doom.world.Controls;
import java.util.Random;
import java.util.function.Supplier;

/** The commands of a player who sees no world: it runs, turns at random and tries doors. */
public final class BlindRunner implements Supplier<int[]> {
    private final Random random;
    private final int buttons;
    private int tics;
    private int turn;

    public BlindRunner(long seed, boolean fires) {
        this.random = Bots.spread(seed);
        this.buttons = fires ? Controls.FIRE : 0;
    }

    @Override
    public int[] get() {
        turn = random.nextInt(20) == 0 ? (random.nextInt(9) - 4) * InputScript.TURN_STEP : turn;
        int[] values = Controls.none();
        values[Controls.FORWARD] = Controls.MAX_MOVE;
        values[Controls.TURN] = turn;
        values[Controls.BUTTONS] = ++tics % 16 == 0 ? Controls.USE : buttons;
        return values;
    }
}
