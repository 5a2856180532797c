package doppel.examples.gems;

import doppel.common.state.Command;
import doppel.common.state.Event;
import doppel.common.state.Rows;
import doppel.common.state.Seat;
import doppel.common.state.World;
import doppel.server.game.Rules;
import doppel.server.game.Stage;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The rules: a gem goes to the nearest player who can reach it, and a new one falls somewhere else. */
final class Hunt implements Rules {
    static final int REACH = 26;
    static final int GEMS = 14;
    private static final int RARE_WORTH = 5;
    private static final int ONE_RARE_IN = 6;

    private final Stage stage;
    private final Rows<Gatherer> players;
    private final Rows<Gem> gems;
    private final Rows<Seat> seats;
    private final GemDice dice;

    Hunt(World world, Stage stage) {
        this.stage = stage;
        this.players = Gatherer.in(world);
        this.gems = Gem.in(world);
        this.seats = Seat.in(world);
        this.dice = GemDice.in(world).get(0);
    }

    @Override
    public void join(Seat seat) {
        if (!seat.isSpectator() && playerOf(seat).isEmpty()) {
            players.create().enter(seat.reference(), dice.roll(Gems.WIDTH), dice.roll(Gems.HEIGHT));
        }
    }

    @Override
    public void forget(Seat seat) {
        playerOf(seat).ifPresent(players::remove);
    }

    @Override
    public void command(Seat seat, Command command) {
        playerOf(seat).ifPresent(player -> player.step(command.value(Gems.DX), command.value(Gems.DY)));
    }

    @Override
    public void tic() {
        List<Gatherer> present = players.stream().filter(this::isPresent).toList();
        for (Gem gem : gems) {
            present.stream()
                    .filter(player -> player.squaredDistanceTo(gem) <= REACH * REACH)
                    .min(Comparator.comparingInt(player -> player.squaredDistanceTo(gem)))
                    .ifPresent(player -> award(gem, player));
        }
        if (gems.count() < GEMS) {
            int worth = dice.roll(ONE_RARE_IN) == 0 ? RARE_WORTH : 1;
            gems.create().lay(dice.roll(Gems.WIDTH), dice.roll(Gems.HEIGHT), worth);
        }
    }

    private void award(Gem gem, Gatherer player) {
        player.take(gem);
        stage.announce(new Event(Gems.TAKEN)
                .with(Gems.TAKEN_X, gem.x())
                .with(Gems.TAKEN_Y, gem.y())
                .with(Gems.TAKEN_WORTH, gem.worth()));
        gems.remove(gem);
    }

    private boolean isPresent(Gatherer player) {
        Seat seat = seats.find(player.seat());
        return seat != null && seat.isPresent();
    }

    private Optional<Gatherer> playerOf(Seat seat) {
        return players.stream()
                .filter(player -> player.seat() == seat.reference())
                .findFirst();
    }
}
