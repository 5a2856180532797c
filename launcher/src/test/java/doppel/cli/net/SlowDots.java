package doppel.cli.net;

import doppel.common.state.Command;
import doppel.common.state.Seat;
import doppel.common.state.World;
import doppel.server.game.Rules;
import doppel.server.game.Stage;
import doppel.server.game.Summary;

/** Dots whose rooms may run on several threads, with a test's own code in each tic and in the loading of each map. */
record SlowDots(Dots dots, Runnable inTic, Runnable inLoading) implements DotsVariant {

    @Override
    public boolean isThreadSafe() {
        return true;
    }

    @Override
    public Rules open(World world, Stage stage) {
        Rules rules = dots.open(world, stage);
        return new Rules() {
            @Override
            public void join(Seat seat) {
                rules.join(seat);
            }

            @Override
            public void command(Seat seat, Command command) {
                rules.command(seat, command);
            }

            @Override
            public void tic() {
                inTic.run();
                rules.tic();
            }

            @Override
            public Runnable prepare(String map) {
                return inLoading;
            }

            @Override
            public void travel(String map, World next) {
                rules.travel(map, next);
            }

            @Override
            public Summary summary() {
                return rules.summary();
            }
        };
    }
}
