package doppel.bench;

import static java.util.Objects.requireNonNull;

import doppel.client.doom.scene.Scene;
import doppel.common.DoppelException;
import doppel.common.doom.bots.InputScript;
import doppel.common.doom.content.Content;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import doppel.common.game.Pilot;
import doppel.common.state.Change;
import doppel.server.doom.DoomGame;
import doppel.server.running.SoloRun;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A script played in a game of its own, a tic at a time, and the scene that shows it. */
final class ScriptedWalk {
    private final SoloRun run;
    private final DoomWorld doom;
    private final Scene scene;
    private final Player player;

    ScriptedWalk(Content content, DoomOptions options, InputScript script) {
        Pilot.Factory playback = script.once();
        run = new SoloRun(
                new DoomGame(content, options),
                Optional.empty(),
                (world, seat) -> watching(playback.board(world, seat)));
        doom = new DoomWorld(run.world());
        scene = new Scene(doom);
        player = requireNonNull(doom.playerIn(run.seat().reference()));
    }

    Scene scene() {
        return scene;
    }

    Player player() {
        return player;
    }

    Thing body() {
        return requireNonNull(player.body());
    }

    /** The values of every command in a script. */
    List<int[]> commands(InputScript script) {
        Pilot pilot = script.once().board(run.world(), run.seat());
        return Stream.generate(pilot::steer).limit(script.tics()).toList();
    }

    void step() {
        run.step();
        if (!run.world().equals(doom.world())) {
            throw new DoppelException("the walk leaves the map after " + run.frame() + " tics: shorten its script");
        }
        scene.frameApplied();
        scene.advance(doom.tic(), doom.tic());
    }

    private Pilot watching(Pilot pilot) {
        return new Pilot() {
            @Override
            public int[] steer() {
                return pilot.steer();
            }

            @Override
            public void changed(Change change) {
                scene.changed(change);
            }
        };
    }
}
