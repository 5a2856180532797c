package doppel.server.doom.actors;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.physics.PathTrace;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Match.Figure;
import doppel.common.doom.world.PositionHistory;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.common.state.Command;
import doppel.common.state.Reference;
import doppel.common.state.Rows;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Lag compensation: keeps the trails of players and of monsters that are awake, and says where they were when a shooter
 * saw them. Trails begin with the first late command, so a game in which nobody lags keeps none.
 */
public final class Rewind implements PathTrace.Placement {
    /** 400 ms. */
    public static final int MAX_LAG_TICS = 14;

    private static final int MAX_LAG = MAX_LAG_TICS * Command.LAG_STEPS_PER_TIC;

    private static final int STEPS_PER_SAMPLE = PositionHistory.TICS_PER_SAMPLE * Command.LAG_STEPS_PER_TIC;

    /** Nothing walks or runs further in a tic. What did has teleported, and is judged where it is now. */
    private static final int TOP_SPEED = Fixed.of(32);

    private final DoomWorld doom;
    private final Rows<PositionHistory> trails;
    private @Nullable PositionHistory[] trailByThing = {};
    private int lag;

    public Rewind(DoomWorld doom) {
        this.doom = doom;
        this.trails = doom.trails();
        trails.forEach(this::index);
    }

    /** How far behind this tic the player who sent a command saw others. */
    public int lagOf(Command command) {
        long steps = ((long) doom.tic() - command.tic()) * Command.LAG_STEPS_PER_TIC + command.lag();
        if (command.lag() <= 0 || steps <= 0) {
            return 0;
        }
        doom.match().setFigure(Figure.LAGGED, 1);
        return (int) Math.min(MAX_LAG, steps);
    }

    /** Samples the trails. Call it when everything has moved. */
    public void endTic() {
        if (doom.tic() % PositionHistory.TICS_PER_SAMPLE != 0 || doom.match().figure(Figure.LAGGED) == 0) {
            return;
        }
        Rows<Thing> things = doom.things();
        for (int slot = 0; slot < trails.slots(); slot++) {
            if (trails.has(slot)) {
                Thing thing = things.find(trails.get(slot).thing());
                if (thing != null && leavesTrail(thing)) {
                    trails.get(slot).record(doom.tic() / PositionHistory.TICS_PER_SAMPLE, thing);
                } else {
                    trails.remove(trails.get(slot));
                }
            }
        }
        for (int slot = 0; slot < things.slots(); slot++) {
            Thing thing = things.get(slot);
            if (leavesTrail(thing) && trailOf(thing) == null) {
                PositionHistory trail = trails.create();
                trail.follow(thing);
                index(trail);
            }
        }
    }

    private static boolean leavesTrail(Thing thing) {
        return thing.has(Flags.SHOOTABLE) && (thing.mind().hasTarget() || thing.owner() != Reference.NONE);
    }

    private void index(PositionHistory trail) {
        int slot = Reference.slot(trail.thing());
        if (slot >= trailByThing.length) {
            trailByThing = Arrays.copyOf(trailByThing, 2 * slot + 16);
        }
        if (doom.things().find(trail.thing()) != null) {
            trailByThing[slot] = trail;
        }
    }

    private @Nullable PositionHistory trailOf(Thing thing) {
        PositionHistory trail = thing.slot() < trailByThing.length ? trailByThing[thing.slot()] : null;
        return trail != null && trail.thing() == thing.reference() ? trail : null;
    }

    /** Makes the positions below those of some steps of lag ago; 0 is the present. */
    void lookBack(int steps) {
        lag = Math.min(steps, doom.tic() * Command.LAG_STEPS_PER_TIC);
    }

    /** How far a thing can be from where it was seen. */
    int slack() {
        return lag == 0 ? 0 : (lag / Command.LAG_STEPS_PER_TIC + PositionHistory.TICS_PER_SAMPLE) * TOP_SPEED;
    }

    @Override
    public int x(Thing thing) {
        PositionHistory trail = usableTrail(thing);
        return trail == null ? thing.x() : blend(trail.x(sample()), hasLater() ? trail.x(sample() + 1) : thing.x());
    }

    @Override
    public int y(Thing thing) {
        PositionHistory trail = usableTrail(thing);
        return trail == null ? thing.y() : blend(trail.y(sample()), hasLater() ? trail.y(sample() + 1) : thing.y());
    }

    int z(Thing thing) {
        PositionHistory trail = usableTrail(thing);
        return trail == null ? thing.z() : blend(trail.z(sample()), hasLater() ? trail.z(sample() + 1) : thing.z());
    }

    private @Nullable PositionHistory usableTrail(Thing thing) {
        PositionHistory trail = lag == 0 ? null : trailOf(thing);
        boolean walked = trail != null
                && Math.abs((long) trail.x(sample()) - thing.x()) <= slack()
                && Math.abs((long) trail.y(sample()) - thing.y()) <= slack();
        return walked ? trail : null;
    }

    private int seenStep() {
        return doom.tic() * Command.LAG_STEPS_PER_TIC - lag;
    }

    /** The last sample at or before the time seen. */
    private int sample() {
        return seenStep() / STEPS_PER_SAMPLE;
    }

    private boolean hasLater() {
        return (sample() + 1) * PositionHistory.TICS_PER_SAMPLE < doom.tic();
    }

    private int blend(int earlier, int later) {
        int start = sample() * STEPS_PER_SAMPLE;
        int span = hasLater() ? STEPS_PER_SAMPLE : doom.tic() * Command.LAG_STEPS_PER_TIC - start;
        return (int) (earlier + ((long) later - earlier) * (seenStep() - start) / span);
    }
}
