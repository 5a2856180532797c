package doppel.common.doom.physics;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Sector;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.common.state.Reference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Where the other players nearby will be when a command runs. A mirror shows them a round trip earlier, so without this
 * a player would bump into the heels of one whom they follow, and run through one who comes at them. Each is taken to
 * hold the keys that explain their last two steps. Only their places in the grid are changed.
 */
final class NearbyPlayers {
    private static final int RANGE = Fixed.of(384);
    private static final int MOST_TICS_AHEAD = 16;
    private static final int LONGEST_STEP = Fixed.of(30);
    private static final int STRONGEST_THRUST = Fixed.of(5) / 2;

    /** One player's motion along one axis. */
    private static final class Track {
        int step;
        int thrust;
        int guessedStep;
        int guessedPlace;

        void observe(int newStep) {
            int change = newStep - Fixed.multiply(step, Sector.USUAL_FRICTION);
            step = Math.abs(newStep) <= LONGEST_STEP ? newStep : 0;
            // No key explains a sudden change, such as a wall makes: assume that the new speed is kept up.
            thrust = Math.abs(change) <= STRONGEST_THRUST ? change : step - Fixed.multiply(step, Sector.USUAL_FRICTION);
        }

        void rewind(int place) {
            guessedStep = step;
            guessedPlace = place;
        }

        int next() {
            guessedStep = Fixed.multiply(guessedStep, Sector.USUAL_FRICTION) + thrust;
            return guessedPlace + guessedStep;
        }
    }

    private static final class Walker {
        final Thing body;
        final Track x = new Track();
        final Track y = new Track();
        int lastX;
        int lastY;
        int movedAt;
        int guessedFor;

        Walker(Thing body) {
            this.body = body;
            lastX = body.x();
            lastY = body.y();
        }
    }

    private final DoomWorld doom;
    private final ThingGrid grid;
    private final int ownSeat;
    private final Map<Thing, Walker> walkers = new HashMap<>();
    private final List<Walker> guessed = new ArrayList<>();
    private final List<Thing> nearby = new ArrayList<>();

    NearbyPlayers(DoomWorld doom, ThingGrid grid, int ownSeat) {
        this.doom = doom;
        this.grid = grid;
        this.ownSeat = ownSeat;
    }

    /** Notes a thing that has changed in the mirror. */
    void observe(Thing thing) {
        if (thing.owner() == Reference.NONE || thing.owner() == ownSeat) {
            return;
        }
        Walker walker = walkers.computeIfAbsent(thing, Walker::new);
        if (thing.x() != walker.lastX || thing.y() != walker.lastY) {
            int tics = Math.max(1, doom.tic() - walker.movedAt);
            walker.x.observe((thing.x() - walker.lastX) / tics);
            walker.y.observe((thing.y() - walker.lastY) / tics);
            walker.lastX = thing.x();
            walker.lastY = thing.y();
            walker.movedAt = doom.tic();
        }
    }

    /** Puts everyone back where the mirror has them, and picks out those near a player who are on the move. */
    void reset(Body player) {
        guessed.forEach(walker -> grid.update(walker.body));
        guessed.clear();
        if (walkers.isEmpty()) {
            return;
        }
        grid.collect(player.x, player.y, RANGE, nearby);
        for (int index = 0; index < nearby.size(); index++) {
            Walker walker = walkers.get(nearby.get(index));
            if (walker != null && walker.movedAt == doom.tic() && walker.body.has(Flags.SOLID)) {
                walker.x.rewind(walker.body.x());
                walker.y.rewind(walker.body.y());
                walker.guessedFor = doom.tic();
                guessed.add(walker);
            }
        }
    }

    /** Moves them on to just before the player's turn in a tic. Those in earlier seats have had theirs by then. */
    void advance(Body player, int tic) {
        for (int index = 0; index < guessed.size(); index++) {
            Walker walker = guessed.get(index);
            int turn = Math.min(walker.body.owner() < ownSeat ? tic : tic - 1, walker.movedAt + MOST_TICS_AHEAD);
            for (; walker.guessedFor < turn; walker.guessedFor++) {
                int x = walker.x.next();
                int y = walker.y.next();
                long touching = (long) player.radius + walker.body.radius();
                if (Math.abs((long) x - player.x) >= touching || Math.abs((long) y - player.y) >= touching) {
                    walker.x.guessedPlace = x;
                    walker.y.guessedPlace = y;
                    grid.file(walker.body, x, y);
                }
            }
        }
    }
}
