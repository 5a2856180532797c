package doppel.server.doom.bots;

import doppel.common.doom.bots.Bots;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Player;
import doppel.common.game.Pilot;
import doppel.common.state.Command;
import doppel.common.state.Event;
import doppel.common.state.Seat;
import doppel.common.state.Topic;
import doppel.common.state.World;
import doppel.server.game.Game;
import doppel.server.game.Rules;
import doppel.server.game.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** A game of pilots on one map, stepped by hand. It notes an exit, and does not follow it. */
final class Arena implements Stage {
    final DoomWorld doom;
    private final Rules rules;
    private final List<Seat> seats = new ArrayList<>();
    private final List<Pilot> pilots = new ArrayList<>();
    private boolean exited;

    Arena(Game game, List<Pilot.Factory> factories) {
        World world = new World(game.schema());
        for (int number = 1; number <= factories.size(); number++) {
            Seat seat = Seat.in(world).create();
            seat.setName("Bot " + number);
            seat.setPresent(true);
            seats.add(seat);
        }
        game.start(world);
        rules = game.open(world, this);
        seats.forEach(rules::join);
        world.commit();
        doom = new DoomWorld(world);
        for (int index = 0; index < factories.size(); index++) {
            pilots.add(factories.get(index).board(world, seats.get(index)));
        }
    }

    static List<Pilot.Factory> fighters(int count, long seed) {
        return IntStream.range(0, count)
                .mapToObj(index -> Bots.fight(seed + index))
                .toList();
    }

    void step() {
        World world = doom.world();
        List<int[]> commands = pilots.stream().map(Pilot::steer).toList();
        world.setTic(world.tic() + 1);
        for (int index = 0; index < seats.size(); index++) {
            rules.command(seats.get(index), new Command(world.tic(), world.tic(), 0, commands.get(index)));
        }
        rules.tic();
        world.commit();
    }

    void run(int seconds) {
        runUntil(seconds, () -> false);
    }

    /** Returns whether the condition came true in time. */
    boolean runUntil(int seconds, BooleanSupplier condition) {
        for (int tic = 0; tic < seconds * Definitions.TICS_PER_SECOND && !condition.getAsBoolean(); tic++) {
            step();
        }
        return condition.getAsBoolean();
    }

    boolean hasExited() {
        return exited || !doom.match().isPlaying();
    }

    Player player(int index) {
        return doom.playerIn(seats.get(index).reference());
    }

    int total(Player.Score score) {
        return doom.players().stream().mapToInt(player -> player.score(score)).sum();
    }

    @Override
    public void announce(Event event) {}

    @Override
    public void tell(int seat, Event event) {}

    @Override
    public void emit(Event event, int x, int y, int range, int exceptSeat) {}

    @Override
    public <T> void send(int seat, Topic<T> topic, T body) {
        throw new UnsupportedOperationException("Doom's rules have no use for this");
    }

    @Override
    public void end(String reason) {
        throw new UnsupportedOperationException("Doom's rules have no use for this");
    }

    @Override
    public void travel(String map) {
        exited = true;
    }
}
