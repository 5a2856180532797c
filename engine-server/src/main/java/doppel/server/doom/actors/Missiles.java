package doppel.server.doom.actors;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.Misc;
import doppel.common.doom.defs.Types;
import doppel.common.doom.physics.Momentum;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.Dice;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.SoundEvent;
import doppel.common.doom.world.Thing;
import doppel.common.math.Angles;
import doppel.common.math.Fixed;
import doppel.common.state.Reference;
import doppel.server.doom.specials.Motion;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Fires missiles and lands them. One that flies straight is a trajectory, and writes nothing until it hits. */
public final class Missiles {
    public static final int MUZZLE_HEIGHT = Fixed.of(32);

    private final DoomWorld doom;
    private final Dice dice;
    private final Motion motion;
    private final Population population;
    private final Animator animator;
    private final Damage damage;
    private final EventEmitter emitter;

    public Missiles(DoomWorld doom, Motion motion, Population population, Damage damage, EventEmitter emitter) {
        this.doom = doom;
        this.dice = doom.dice();
        this.motion = motion;
        this.population = population;
        this.animator = population.animator();
        this.damage = damage;
        this.emitter = emitter;
    }

    /**
     * Fires towards a target, wide of one that is hard to see.
     *
     * @param turn how far to the left of the target
     * @param lift how far above the usual muzzle
     */
    public Thing fireAt(Thing shooter, Thing target, int type, int turn, int lift) {
        return fireAt(shooter, target, type, new Muzzle(turn, 0, 0, lift), lift);
    }

    /** The same, with no allowance for where the muzzle is. */
    public Thing fireAt(Thing shooter, Thing target, int type, Muzzle muzzle) {
        return fireAt(shooter, target, type, muzzle, 0);
    }

    private Thing fireAt(Thing shooter, Thing target, int type, Muzzle muzzle, int allowance) {
        int angle = Bearings.angle(shooter, target) + (target.has(Flags.SHADOW) ? dice.spread() << 20 : 0);
        int speed = doom.definitions().thing(type).speed();
        int climb = Bearings.climb(shooter, target, (long) target.z() - shooter.z() - allowance, speed);
        return launch(shooter, type, angle + muzzle.turn(), climb, muzzle);
    }

    public Thing fire(Thing shooter, int type, int angle, int slope, Muzzle muzzle) {
        int speed = doom.definitions().thing(type).speed();
        return launch(shooter, type, angle + muzzle.turn(), Fixed.multiply(speed, slope), muzzle);
    }

    private Thing launch(Thing shooter, int type, int angle, int climb, Muzzle muzzle) {
        int side = shooter.angle() - Angles.DEGREES_90;
        Thing missile = population.spawn(
                type,
                shooter.x() + Bearings.alongX(side, muzzle.right()),
                shooter.y() + Bearings.alongY(side, muzzle.right()),
                shooter.z() + MUZZLE_HEIGHT + muzzle.up());
        missile.mind().setTarget(shooter);
        if (shooter.owner() == Reference.NONE) {
            emitter.sound(missile, missile.def().alertSound());
        } else {
            emitter.sound(shooter, missile.def().alertSound(), SoundEvent.Channel.WEAPON);
        }
        animator.hasten(missile, dice.below(4));
        setCourse(missile, angle, climb + Fixed.multiply(missile.def().speed(), muzzle.slope()));
        population.setMoving(missile, true);

        // Half a step at once, so that a shot against a wall bursts on the shooter's side of it.
        missile.setZ(missile.z() + climb / 2);
        int x = Bearings.snap(missile.x() + missile.momentumX() / 2);
        int y = Bearings.snap(missile.y() + missile.momentumY() / 2);
        if (motion.tryMove(missile, x, y, shooter)) {
            relaunch(missile);
            rip(missile);
        } else if (missile.has(Flags.MISSILE)) {
            land(missile, motion.contact().blockingThing());
        }
        return missile;
    }

    /** Turns a missile in flight. */
    public void steer(Thing missile, int angle, int climb) {
        setCourse(missile, angle, climb);
        relaunch(missile);
    }

    private static void setCourse(Thing missile, int angle, int climb) {
        int speed = missile.def().speed();
        missile.setAngle(angle & -(1 << Controls.ANGLE_SHIFT));
        missile.setMomentum(Bearings.alongX(angle, speed), Bearings.alongY(angle, speed), climb);
    }

    /**
     * Call when a thing's momentum or flags have changed. Things act before they move, so the step of this tic is still to
     * come.
     */
    public void relaunch(Thing thing) {
        int before = doom.tic() - 1;
        thing.setPosition(thing.x(before), thing.y(before), thing.z(before));
        population.setMoving(thing, true);
        if (thing.has(Flags.MISSILE) && !thing.falls() && !thing.has(Flags.BOUNCES)) {
            thing.setMomentum(capped(thing.momentumX()), capped(thing.momentumY()), thing.momentumZ());
            thing.glide(before);
        }
    }

    /** A glide must be no faster than the steps that test it. */
    private static int capped(int speed) {
        return Math.max(-Momentum.TOP_SPEED, Math.min(Momentum.TOP_SPEED, speed));
    }

    void advance(Thing missile) {
        int reference = missile.reference();
        int outcome = motion.advance(missile, missile.mind().target());
        Thing struck = (outcome & Momentum.BLOCKED) != 0 ? motion.contact().blockingThing() : null;
        rip(missile);
        if (outcome == 0 || missile.has(Flags.NOCLIP) || !isFlying(reference)) {
            return;
        }
        if ((outcome & Momentum.HIT_SKY) != 0) {
            population.remove(missile);
        } else {
            land(missile, struck);
        }
    }

    /** Hurts what the last move went through. The shooter's kin stop it, as they do any missile. */
    private void rip(Thing missile) {
        if (motion.ripped().isEmpty()) {
            return;
        }
        int reference = missile.reference();
        Thing shooter = missile.mind().target();
        for (Thing victim : List.copyOf(motion.ripped())) {
            if (!isFlying(reference)) {
                return;
            }
            if (isKin(shooter, victim)) {
                land(missile, null);
                return;
            }
            if (!victim.has(Flags.NOBLOOD)) {
                emitter.effect(Types.BLOOD, missile.x(), missile.y(), missile.z());
            }
            emitter.sound(missile, missile.def().ripSound());
            damage.strike(
                    victim, missile, shooter, (1 + dice.die(4)) * missile.def().damage());
        }
    }

    /** What a missile hurts may explode, and end the missile in turn. */
    private boolean isFlying(int reference) {
        Thing missile = doom.things().find(reference);
        return missile != null && missile.has(Flags.MISSILE);
    }

    private void land(Thing missile, @Nullable Thing struck) {
        int reference = missile.reference();
        missile.setPosition(missile.x(), missile.y(), missile.z());
        missile.setMomentum(0, 0, 0);
        missile.setFlag(Flags.MISSILE, false);
        Thing shooter = missile.mind().target();
        if (struck != null && !isKin(shooter, struck)) {
            damage.strike(struck, missile, shooter, dice.die(8) * missile.def().damage());
        }
        if (doom.things().find(reference) != null) {
            emitter.sound(missile, missile.def().deathSound());
            animator.jump(missile, missile.def().deathFrame());
            animator.hasten(missile, dice.below(4));
        }
    }

    /** Monsters are not hurt by the missiles of their own species or projectile group. */
    private boolean isKin(@Nullable Thing shooter, Thing struck) {
        return shooter != null
                && struck.def().isKinOf(shooter.def())
                && struck.type() != Types.PLAYER
                && doom.definitions().misc(Misc.MONSTERS_INFIGHT) == 0;
    }
}
