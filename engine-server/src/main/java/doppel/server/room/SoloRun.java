package doppel.server.room;

import doppel.common.archive.DemoRecorder;
import doppel.common.archive.SavedGame;
import doppel.common.game.Pilot;
import doppel.common.state.Change;
import doppel.common.state.Seat;
import doppel.common.state.World;
import doppel.server.game.Game;
import doppel.server.game.Summary;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One player in a game, with no network and no clock: it runs as fast as it is stepped. */
public final class SoloRun {
    private static final String NAME = "Player";

    /** How far the run may get ahead of its recorder, which is slower. */
    private static final int RECORDER_LEAD_FRAMES = 1024;

    private final Simulation simulation;
    private final LocalPlayer player;
    private final Change.Listener changes = this::changed;
    private @Nullable Recording recording;

    /** Drives the first player of a save, or the only one of a new game. Any others are out of play. */
    public SoloRun(Game game, Optional<SavedGame> save, Pilot.Factory pilots) {
        simulation = new Simulation(game, save);
        Seat first = simulation.seats().stream()
                .filter(seat -> !seat.isSpectator())
                .findFirst()
                .orElseGet(() -> {
                    Seat seat = simulation.seats().create();
                    seat.setName(NAME);
                    return seat;
                });
        for (Seat seat : simulation.seats()) {
            if (seat != first) {
                simulation.leave(seat);
            }
        }
        simulation.join(first);
        simulation.world().commit();
        player = new LocalPlayer(first.reference(), pilots);
    }

    public void step() {
        simulation.startFrame();
        simulation.startTic();
        player.act(simulation);
        simulation.rules().tic();
        simulation.world().commit(changes);
        if (recording != null) {
            recording.frame(simulation.moment(false), simulation.outbox());
            if (frame() % RECORDER_LEAD_FRAMES == 0) {
                recording.recorder().catchUp();
            }
        }
        simulation.outbox().clear();
        String destination = simulation.outbox().takeDestination();
        if (destination != null) {
            simulation.travel(destination);
            simulation.world().commit();
            if (recording != null) {
                recording.restart(simulation, simulation.moment(false));
            }
        }
    }

    private void changed(Change change) {
        player.changed(change);
        if (recording != null) {
            recording.changed(change);
        }
    }

    /** Records a server's demo from here on, until the returned recorder is closed. */
    public DemoRecorder record(Path file, Storage storage) {
        recording =
                new Recording(Recording.recorderFor(file, simulation), simulation, storage, simulation.moment(false));
        return recording.recorder();
    }

    /** The present world; a new map brings a new one. */
    public World world() {
        return simulation.world();
    }

    public Seat seat() {
        return player.seat(simulation);
    }

    /** How many tics have run, those before a save included. */
    public int frame() {
        return simulation.frame();
    }

    public Summary summary() {
        return simulation.summary();
    }

    public SavedGame save() {
        return simulation.save();
    }
}
