package doppel.cli.net;

import doppel.common.state.Schema;
import doppel.common.state.World;
import doppel.server.game.Game;
import doppel.server.game.Rules;
import doppel.server.game.Stage;

/** A game that is {@link Dots} in all that a test does not override. */
public interface DotsVariant extends Game {
    Dots dots();

    @Override
    default Schema schema() {
        return dots().schema();
    }

    @Override
    default void start(World world) {
        dots().start(world);
    }

    @Override
    default Rules open(World world, Stage stage) {
        return dots().open(world, stage);
    }
}
