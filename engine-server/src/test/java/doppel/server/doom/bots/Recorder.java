package doppel.server.doom.bots;

import doppel.common.doom.bots.InputScript;
import doppel.common.doom.world.Controls;
import doppel.common.game.Pilot;
import doppel.common.state.Seat;
import doppel.common.state.World;

/** Holds a pilot to what a script can say, and writes down what it does. */
final class Recorder implements Pilot.Factory {

    private final Pilot.Factory source;
    private final StringBuilder script = new StringBuilder();
    private String step = "";
    private int tics;

    Recorder(Pilot.Factory source) {
        this.source = source;
    }

    @Override
    public Pilot board(World world, Seat seat) {
        Pilot pilot = source.board(world, seat);
        return () -> note(pilot.steer());
    }

    private int[] note(int[] wanted) {
        int[] values = Controls.none();
        values[Controls.FORWARD] = wanted[Controls.FORWARD];
        values[Controls.SIDE] = wanted[Controls.SIDE];
        values[Controls.TURN] = wanted[Controls.TURN];
        values[Controls.BUTTONS] = wanted[Controls.BUTTONS];
        String next = values[Controls.FORWARD] + " " + values[Controls.SIDE] + " "
                + values[Controls.TURN] / InputScript.TURN_STEP
                + ((values[Controls.BUTTONS] & Controls.USE) == 0 ? "" : " use")
                + ((values[Controls.BUTTONS] & Controls.FIRE) == 0 ? "" : " fire");
        if (!next.equals(step)) {
            script.append(lastLine());
            step = next;
            tics = 0;
        }
        tics++;
        return values;
    }

    private String lastLine() {
        return tics == 0 ? "" : tics + " " + step + "\n";
    }

    String script() {
        return script + lastLine();
    }
}
