package doppel.server.running;

import doppel.common.archive.DemoRecorder;
import doppel.common.archive.GameIdentity;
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

    private final RunningGame running;
    private final LocalPlayer player;
    private final Change.Listener changes = this::changed;
    private @Nullable Recording recording;

    /** Drives the first player of a save, or the only one of a new game. Any others are out of play. */
    public SoloRun(Game game, Optional<SavedGame> save, Pilot.Factory pilots) {
        running = new RunningGame(game, save, GameIdentity::randomId);
        Seat first = running.seats().stream()
                .filter(seat -> !seat.isSpectator())
                .findFirst()
                .orElseGet(() -> {
                    Seat seat = running.seats().create();
                    seat.setName(NAME);
                    return seat;
                });
        for (Seat seat : running.seats()) {
            if (seat != first) {
                running.leave(seat);
            }
        }
        running.join(first);
        running.world().commit();
        player = new LocalPlayer(first.reference(), pilots);
    }

    public void step() {
        running.startFrame();
        running.startTic(true);
        player.act(running);
        running.rules().tic();
        running.world().commit(changes);
        if (recording != null) {
            recording.frame(running.moment(false), running.outbox());
            if (frame() % RECORDER_LEAD_FRAMES == 0) {
                recording.recorder().catchUp();
            }
        }
        running.outbox().clear();
        String destination = running.stage().takeDestination();
        if (destination != null) {
            running.travel(destination);
            running.world().commit();
            if (recording != null) {
                recording.restart(running);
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
        recording = new Recording(Recording.recorderFor(file, running), running, storage);
        return recording.recorder();
    }

    /** The present world; a new map brings a new one. */
    public World world() {
        return running.world();
    }

    public Seat seat() {
        return player.seat(running);
    }

    /** How many tics have run, those before a save included. */
    public int frame() {
        return running.frame();
    }

    public Summary summary() {
        return running.summary();
    }

    public SavedGame save() {
        return running.save();
    }
}
