package doppel.server.running;

import doppel.common.game.Pilot;
import doppel.common.state.Change;
import doppel.common.state.Command;
import doppel.common.state.Reference;
import doppel.common.state.Schema;
import doppel.common.state.Seat;
import doppel.common.state.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A player whose pilot sits in the server and reads its world. Its commands are input like anyone's. */
public final class LocalPlayer implements Change.Listener {
    private final int seat;
    private final Pilot.Factory pilots;
    private @Nullable World world;
    private @Nullable Pilot pilot;
    private int commands;

    public LocalPlayer(int seat, Pilot.Factory pilots) {
        this.seat = seat;
        this.pilots = pilots;
    }

    public Seat seat(RunningGame running) {
        return running.seats().get(Reference.slot(seat));
    }

    public void act(RunningGame running) {
        if (pilot == null || world != running.world()) {
            world = running.world();
            pilot = pilots.board(world, seat(running));
        }
        int[] values = pilot.steer();
        List<Schema.Control> controls = running.world().schema().command();
        for (int control = 0; control < values.length; control++) {
            values[control] = controls.get(control).clamp(values[control]);
        }
        running.rules()
                .command(seat(running), new Command(++commands, running.world().tic(), 0, values));
    }

    @Override
    public void changed(Change change) {
        if (pilot != null && change.table().world() == world) {
            pilot.changed(change);
        }
    }
}
