package doppel.common.doom.bots;

import doppel.common.doom.bots.route.Point;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.physics.Sight;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import doppel.common.math.Angles;
import doppel.common.math.Fixed;
import doppel.common.state.Reference;
import doppel.common.state.Row;
import doppel.common.state.Rows;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a bot has noticed around it: an enemy in sight, and what it might walk into. It looks a few times a second. */
final class BotSenses {
    static final int LOOK_TICS = 7;

    private static final int SIGHT_RANGE = Fixed.of(1400);
    private static final int NEARBY = Fixed.of(224);
    private static final int HALF_FIELD_OF_VIEW = Angles.ofDegrees(80);
    private static final int MAX_SIGHT_CHECKS = 5;

    /** The steepest slope at which Doom aims by itself, and how far it does so. */
    private static final double MAX_SLOPE = 0.6;

    private static final double AUTOAIM_RANGE = 1024;

    /** After this long on one enemy, which it may be unable to hit, a bot looks away for half as long. */
    private static final int PATIENCE_TICS = 10 * Definitions.TICS_PER_SECOND;

    private final DoomWorld doom;
    private final Sight sight;
    private final List<Thing> obstacles = new ArrayList<>();
    private final Shortlist candidates = new Shortlist(MAX_SIGHT_CHECKS);
    private int enemy = Reference.NONE;
    private int enemySince;
    private int ignored = Reference.NONE;
    private int ignoredUntil;

    BotSenses(DoomWorld doom) {
        this.doom = doom;
        this.sight = new Sight(doom);
    }

    /** The living enemy that was in sight at the last look. */
    @Nullable
    Thing enemy() {
        Thing thing = doom.things().find(enemy);
        return thing != null && thing.has(Flags.SHOOTABLE) ? thing : null;
    }

    /** For how long that enemy has been in sight. */
    int enemyTics() {
        return doom.tic() - enemySince;
    }

    /** The solid things that were near at the last look. */
    List<Thing> obstacles() {
        return obstacles;
    }

    boolean isHostile(Thing thing, BotBody self) {
        if (!thing.has(Flags.SHOOTABLE) || thing.slot() == self.body.slot()) {
            return false;
        }
        Player other = doom.playerOf(thing);
        return other == null
                ? thing.def().isMonster() && !thing.isFriend()
                : other.isPlaying() && !other.isAllyOf(self.player);
    }

    void look(BotBody self) {
        if (enemy != Reference.NONE && enemyTics() > PATIENCE_TICS) {
            ignored = enemy;
            ignoredUntil = doom.tic() + PATIENCE_TICS / 2;
        }
        gather(self);
        int chosen = candidates.things().stream()
                .filter(thing -> sight.between(self.body, thing))
                .mapToInt(Thing::reference)
                .findFirst()
                .orElse(Reference.NONE);
        if (chosen != enemy) {
            enemy = chosen;
            enemySince = doom.tic();
        }
    }

    private void gather(BotBody self) {
        obstacles.clear();
        candidates.clear();
        Rows<Thing> things = doom.things();
        long x = self.body.x();
        long y = self.body.y();
        for (int slot = 0; slot < things.slots(); slot++) {
            Thing thing = things.get(slot);
            if (slot == self.body.slot() || !thing.has(Flags.SOLID | Flags.SHOOTABLE)) {
                continue;
            }
            long span = Math.max(Math.abs(thing.x() - x), Math.abs(thing.y() - y));
            if (span < NEARBY && thing.has(Flags.SOLID)) {
                obstacles.add(thing);
            }
            if (span < SIGHT_RANGE && isHostile(thing, self)) {
                consider(thing, self);
            }
        }
    }

    /** What is near comes first, and sooner if it is a player or is in a fight with the bot already. */
    private void consider(Thing thing, BotBody self) {
        Point way = Point.of(thing).minus(self.place());
        boolean known = thing.reference() == enemy || Row.referenceOf(self.player.attacker()) == thing.reference();
        double rank = way.length() * (known ? 0.4 : 1) * (thing.isPlayer() ? 0.7 : 1);
        if (!candidates.admits(rank)) {
            return;
        }
        boolean noticed = known
                || way.length() < Fixed.toDouble(NEARBY)
                || way.withLength(1).dot(Point.along(self.angle())) > Fixed.toDouble(Angles.cosine(HALF_FIELD_OF_VIEW));
        if (noticed
                && canAimAt(thing, way.length(), self)
                && (thing.reference() != ignored || doom.tic() >= ignoredUntil)) {
            candidates.offer(thing, rank);
        }
    }

    private boolean canAimAt(Thing thing, double distance, BotBody self) {
        double rise = Math.abs(Fixed.toDouble((long) thing.z() - self.body.z())) - Fixed.toDouble(thing.height()) / 2;
        return doom.match().has(DoomOptions.FREE_AIM) || rise <= (distance < AUTOAIM_RANGE ? MAX_SLOPE * distance : 0);
    }
}
