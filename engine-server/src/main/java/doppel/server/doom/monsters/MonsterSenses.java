package doppel.server.doom.monsters;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.physics.Space;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Thing;
import doppel.common.math.Angles;
import doppel.common.math.Fixed;
import doppel.server.doom.actors.Bearings;
import doppel.server.doom.actors.Hitscan;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a monster sees and hears of the players. The cost of a look is bounded, however many players there are. */
final class MonsterSenses {
    /** How many of the nearest players one look tests for sight. One more, a different one each time, is tested too. */
    private static final int NEAREST = 3;

    private static final int TICS_BETWEEN_LOOKS = 10;

    private final DoomWorld doom;
    private final Space space;
    private final boolean clairvoyant;
    private final List<Thing> bodies = new ArrayList<>();
    private final Thing[] nearest = new Thing[NEAREST];
    private final long[] distances = new long[NEAREST];
    private int listedTic = -1;

    MonsterSenses(DoomWorld doom, Space space) {
        this.doom = doom;
        this.space = space;
        this.clairvoyant = doom.match().has(DoomOptions.WAKE);
    }

    /** A monster's target, dead or alive, if it still exists. */
    @Nullable
    Thing targetOf(Thing monster) {
        return doom.things().find(monster.mind().target());
    }

    boolean sees(Thing looker, Thing other) {
        return space.sight().between(looker, other);
    }

    /** How many players there are to hunt. */
    int playerCount() {
        return bodies().size();
    }

    /** The living player whose noise has reached a monster. */
    @Nullable
    Thing heardBy(Thing monster) {
        Thing maker = doom.things().find(doom.level().sector(monster.sector()).heard());
        return maker != null && maker.has(Flags.SHOOTABLE) ? maker : null;
    }

    /** The nearest living player that a monster sees, ahead of it or all around. */
    @Nullable
    Thing spot(Thing monster, boolean allAround) {
        List<Thing> players = bodies();

        int count = 0;
        for (int index = 0; index < players.size(); index++) {
            Thing body = players.get(index);
            if (isNoticeable(monster, body, allAround || clairvoyant)) {
                count = rank(body, Bearings.roughDistance(monster, body), count);
            }
        }
        for (int place = 0; place < count; place++) {
            if (clairvoyant || sees(monster, nearest[place])) {
                return nearest[place];
            }
        }
        if (count < NEAREST) {
            return null;
        }
        Thing other = players.get((doom.tic() / TICS_BETWEEN_LOOKS + monster.slot()) % players.size());
        return isNoticeable(monster, other, allAround) && sees(monster, other) ? other : null;
    }

    private int rank(Thing body, long distance, int count) {
        int place = count;
        for (; place > 0 && distances[place - 1] > distance; place--) {
            if (place < NEAREST) {
                nearest[place] = nearest[place - 1];
                distances[place] = distances[place - 1];
            }
        }
        if (place < NEAREST) {
            nearest[place] = body;
            distances[place] = distance;
        }
        return Math.min(NEAREST, count + 1);
    }

    /** A monster sees the half of the world that it faces, and feels what is close behind it. */
    private static boolean isNoticeable(Thing monster, Thing body, boolean allAround) {
        long ahead = ((long) body.x() - monster.x()) * Angles.cosine(monster.angle())
                + ((long) body.y() - monster.y()) * Angles.sine(monster.angle());
        return body.has(Flags.SHOOTABLE)
                && (allAround || ahead >= 0 || Bearings.roughDistance(monster, body) <= Hitscan.MELEE_RANGE);
    }

    private List<Thing> bodies() {
        if (listedTic != doom.tic()) {
            listedTic = doom.tic();
            bodies.clear();
            for (int slot = 0; slot < doom.players().slots(); slot++) {
                Thing body = doom.players().get(slot).body();
                if (body != null && body.has(Flags.SHOOTABLE)) {
                    bodies.add(body);
                }
            }
        }
        return bodies;
    }

    boolean isAnyPlayerAlive() {
        return bodies().stream().anyMatch(body -> body.has(Flags.SHOOTABLE));
    }

    boolean isInReach(Thing monster, Thing target) {
        return Bearings.roughDistance(monster, target)
                        < Hitscan.MELEE_RANGE - Fixed.of(20) + target.def().radius()
                && sees(monster, target);
    }
}
