package doppel.server.doom.actors;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.physics.Momentum;
import doppel.common.doom.world.AiState.Mood;
import doppel.common.doom.world.Dice;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.server.doom.specials.Motion;
import java.util.function.Consumer;

/** Carries on, once a tic, whatever is flying, charging, sliding, falling or floating. Things at rest are not visited. */
public final class ThingMovement {
    public static final int FLOAT_SPEED = Fixed.of(4);

    private final Dice dice;
    private final Motion motion;
    private final Population population;
    private final Missiles missiles;
    private final Damage damage;
    private final Consumer<Thing> collector;

    /** @param collector gives a doll the pickups that its last step touched */
    public ThingMovement(Actors actors, Consumer<Thing> collector) {
        this.dice = actors.doom().dice();
        this.motion = actors.motion();
        this.population = actors.population();
        this.missiles = actors.missiles();
        this.damage = actors.damage();
        this.collector = collector;
    }

    public void tic() {
        for (Thing thing = population.nextMoving(0); thing != null; thing = population.nextMoving(thing.slot() + 1)) {
            if (thing.has(Flags.MISSILE)) {
                missiles.advance(thing);
            } else if (thing.has(Flags.SKULLFLY)) {
                charge(thing);
            } else {
                coast(thing);
            }
        }
        for (Thing mine = motion.setOff().poll();
                mine != null;
                mine = motion.setOff().poll()) {
            setOff(mine);
        }
    }

    private void setOff(Thing thing) {
        if (thing.has(Flags.TOUCHY)) {
            damage.strike(thing, null, null, thing.health());
        }
    }

    private void coast(Thing thing) {
        if (!motion.isAtRest(thing)) {
            boolean thrown = thing.has(Flags.BOUNCES) && !thing.has(Flags.SOLID);
            boolean falling = thing.momentumZ() < 0;
            int outcome = motion.advance(thing, thrown ? thing.mind().target() : null);
            if (thing.isPlayer()) {
                collector.accept(thing);
            } else if (falling
                    && (outcome & Momentum.HIT_FLOOR) != 0
                    && thing.def().walkFrame() != 0) {
                setOff(thing);
            }
        }
        if (thing.exists() && !hover(thing) && motion.isAtRest(thing)) {
            population.setMoving(thing, false);
        }
    }

    /** A flier in the air seeks its target's height once it is near. Returns whether it is such a flier. */
    private boolean hover(Thing flier) {
        Thing target = flier.has(Flags.FLOAT) ? flier.mind().target() : null;
        if (target == null || flier.z() <= flier.floorZ()) {
            return false;
        }
        long rise = (long) target.z() + flier.height() / 2 - flier.z();
        if (!flier.mind().is(Mood.CHANGING_HEIGHT) && Bearings.roughDistance(flier, target) < 3 * Math.abs(rise)) {
            int z = flier.z() + Long.signum(rise) * FLOAT_SPEED;
            flier.setZ(Math.max(flier.floorZ(), Math.min(flier.ceilingZ() - flier.height(), z)));
        }
        return true;
    }

    private void charge(Thing soul) {
        if (soul.momentumX() == 0 && soul.momentumY() == 0) {
            endCharge(soul);
            return;
        }
        int climb = soul.momentumZ();
        int outcome = motion.advance(soul, null);
        if ((outcome & Momentum.BLOCKED) != 0) {
            Thing struck = motion.contact().blockingThing();
            if (struck != null) {
                damage.strike(struck, soul, soul, dice.die(8) * soul.def().damage());
            }
            endCharge(soul);
        } else if ((outcome & (Momentum.HIT_FLOOR | Momentum.HIT_CEILING)) != 0) {
            soul.setMomentum(soul.momentumX(), soul.momentumY(), -climb);
        }
    }

    private void endCharge(Thing soul) {
        if (soul.has(Flags.SKULLFLY)) {
            soul.setFlag(Flags.SKULLFLY, false);
            soul.setMomentum(0, 0, 0);
            population.animator().jump(soul, soul.def().spawnFrame());
        }
    }
}
