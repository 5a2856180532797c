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
import doppel.server.doom.actors.Population;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a monster sees and hears of the other side. One look tests few for sight, however many there are. */
final class MonsterSenses {
    /** How many of the nearest players one look tests for sight. One more, a different one each time, is tested too. */
    private static final int NEAREST = 3;

    private static final int TICS_BETWEEN_LOOKS = 10;

    private final DoomWorld doom;
    private final Space space;
    private final Population population;
    private final boolean clairvoyant;
    private final List<Thing> bodies = new ArrayList<>();
    private final List<Thing> friends = new ArrayList<>();
    private final List<Thing> enemies = new ArrayList<>();
    private final Thing[] nearest = new Thing[NEAREST];
    private final long[] distances = new long[NEAREST];
    private int listedTic = -1;
    private int enemiesListedTic = -1;

    MonsterSenses(DoomWorld doom, Space space, Population population) {
        this.doom = doom;
        this.population = population;
        this.space = space;
        this.clairvoyant = doom.match().has(DoomOptions.WAKE);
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

    /** The nearest of the other side that a monster sees, ahead of it or all around. Players come before their friends. */
    @Nullable
    Thing spot(Thing monster, boolean allAround) {
        if (monster.has(Flags.FRIEND)) {
            return spotAmong(enemies(), monster, allAround);
        }
        Thing player = spotAmong(bodies(), monster, allAround);
        return player != null || friends.isEmpty() ? player : spotAmong(friends, monster, allAround);
    }

    /** The living player whom a friend with nobody to fight follows, seen or not. */
    @Nullable
    Thing leaderOf(Thing friend) {
        return bodies().stream()
                .min(Comparator.comparingLong(body -> Bearings.roughDistance(friend, body)))
                .orElse(null);
    }

    private @Nullable Thing spotAmong(List<Thing> candidates, Thing monster, boolean allAround) {
        int count = 0;
        for (int index = 0; index < candidates.size(); index++) {
            Thing body = candidates.get(index);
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
        Thing other = candidates.get((doom.tic() / TICS_BETWEEN_LOOKS + monster.slot()) % candidates.size());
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
            friends.clear();
            for (Thing friend = population.nextFriend(0);
                    friend != null;
                    friend = population.nextFriend(friend.slot() + 1)) {
                if (isFighter(friend)) {
                    friends.add(friend);
                }
            }
        }
        return bodies;
    }

    private List<Thing> enemies() {
        if (enemiesListedTic != doom.tic()) {
            enemiesListedTic = doom.tic();
            enemies.clear();
            for (Thing thing : doom.things()) {
                if (!thing.has(Flags.FRIEND) && isFighter(thing)) {
                    enemies.add(thing);
                }
            }
        }
        return enemies;
    }

    private static boolean isFighter(Thing thing) {
        return thing.has(Flags.SHOOTABLE) && thing.def().isMonster();
    }

    static boolean areFriends(Thing monster, Thing other) {
        return monster.has(Flags.FRIEND) && other.isFriend();
    }

    boolean isAnyPlayerAlive() {
        return bodies().stream().anyMatch(body -> body.has(Flags.SHOOTABLE));
    }

    /** @param range zero for the monster's own */
    boolean isInReach(Thing monster, Thing target, int range) {
        long reach = (long) (range == 0 ? monster.def().meleeRange() : range)
                - Fixed.of(20)
                + target.def().radius();
        return Bearings.roughDistance(monster, target) < reach && !areFriends(monster, target) && sees(monster, target);
    }
}
