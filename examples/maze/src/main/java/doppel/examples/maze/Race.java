package doppel.examples.maze;

import doppel.common.state.Chat;
import doppel.common.state.Command;
import doppel.common.state.Rows;
import doppel.common.state.Seat;
import doppel.common.state.World;
import doppel.server.game.Newcomer;
import doppel.server.game.Rules;
import doppel.server.game.Stage;
import java.util.List;
import java.util.Optional;

/** The rules: whoever reaches the goal scores, and both go back to their starts. */
final class Race implements Rules {
    private final Stage stage;
    private final Grid grid;
    private final Rows<Runner> runners;
    private final Rows<Seat> seats;

    Race(World world, Stage stage) {
        this.stage = stage;
        this.grid = Board.gridOf(world);
        this.runners = Runner.in(world);
        this.seats = Seat.in(world);
    }

    @Override
    public Optional<String> authorise(Newcomer newcomer) {
        long others = seats.stream()
                .filter(seat -> seat.isPresent() && !seat.isSpectator())
                .filter(seat -> !seat.key().equals(newcomer.key()))
                .count();
        return newcomer.spectator() || others < Maze.PLAYERS
                ? Optional.empty()
                : Optional.of("two are playing already");
    }

    /** A runner stays when its player goes, for whoever comes next. */
    @Override
    public void join(Seat seat) {
        if (!seat.isSpectator() && runnerOf(seat).isEmpty()) {
            runners.stream()
                    .filter(runner -> playerOf(runner).filter(Seat::isPresent).isEmpty())
                    .findFirst()
                    .ifPresent(runner -> {
                        runner.setSeat(seat.reference());
                        runner.setScore(0);
                    });
        }
    }

    @Override
    public void command(Seat seat, Command command) {
        int dx = command.value(Maze.DX);
        int dy = command.value(Maze.DY);
        if (Math.abs(dx) + Math.abs(dy) == 1) {
            runnerOf(seat).ifPresent(runner -> runner.step(dx, dy, grid));
        }
    }

    @Override
    public void tic() {
        Grid.Cell goal = grid.find(Grid.GOAL);
        List<Runner> winners =
                runners.stream().filter(runner -> runner.isAt(goal)).toList();
        for (Runner winner : winners) {
            winner.setScore(winner.score() + 1);
            playerOf(winner).ifPresent(seat -> stage.announce(new Chat("", seat.name() + " scores").toEvent()));
        }
        if (!winners.isEmpty()) {
            runners.forEach(runner -> runner.goToStart(grid));
        }
    }

    private Optional<Runner> runnerOf(Seat seat) {
        return runners.stream()
                .filter(runner -> runner.seat() == seat.reference())
                .findFirst();
    }

    private Optional<Seat> playerOf(Runner runner) {
        return Optional.ofNullable(seats.find(runner.seat()));
    }
}
