package doppel.cli.net;

import doppel.common.state.World;
import doppel.server.game.Rules;
import doppel.server.game.Stage;

/** Dots under rules that a test makes of its usual ones. */
record WrappedDots(Dots dots, Wrapper wrapper) implements DotsVariant {
    interface Wrapper {
        Rules wrap(Rules usual, World world, Stage stage);
    }

    @Override
    public Rules open(World world, Stage stage) {
        return wrapper.wrap(dots.open(world, stage), world, stage);
    }
}
