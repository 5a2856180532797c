package doppel.server.room;

import doppel.common.archive.SavedGame;
import doppel.common.game.Pilot;
import doppel.common.state.Seat;
import doppel.common.state.World;
import doppel.server.game.Game;
import doppel.server.game.Summary;
import java.util.Optional;

/** One player in a game, with no network and no clock: it runs as fast as it is stepped. */
public final class SoloRun {
    private static final String NAME = "Player";

    private final Simulation simulation;
    private final LocalPlayer player;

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
        simulation.world().commit(player);
        simulation.outbox().clear();
        String destination = simulation.outbox().takeDestination();
        if (destination != null) {
            simulation.travel(destination);
            simulation.world().commit();
        }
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
        return simulation.rules().summary();
    }

    public SavedGame save() {
        return simulation.save();
    }
}
