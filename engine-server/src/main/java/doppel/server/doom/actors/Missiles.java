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
import doppel.common.math.Fixed;
import doppel.common.state.Reference;
import doppel.server.doom.specials.Motion;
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
        int angle = Bearings.angle(shooter, target) + turn + (target.has(Flags.SHADOW) ? dice.spread() << 20 : 0);
        int speed = doom.definitions().thing(type).speed();
        int climb = Bearings.climb(shooter, target, (long) target.z() - shooter.z() - lift, speed);
        return launch(shooter, type, angle, climb, lift);
    }

    public Thing fire(Thing shooter, int type, int angle, int slope) {
        int speed = doom.definitions().thing(type).speed();
        return launch(shooter, type, angle, Fixed.multiply(speed, slope), 0);
    }

    private Thing launch(Thing shooter, int type, int angle, int climb, int lift) {
        Thing missile = population.spawn(type, shooter.x(), shooter.y(), shooter.z() + MUZZLE_HEIGHT + lift);
        missile.mind().setTarget(shooter);
        if (shooter.owner() == Reference.NONE) {
            emitter.sound(missile, missile.def().alertSound());
        } else {
            emitter.sound(shooter, missile.def().alertSound(), SoundEvent.Channel.WEAPON);
        }
        animator.hasten(missile, dice.below(4));
        setCourse(missile, angle, climb);
        population.setMoving(missile, true);

        // Half a step at once, so that a shot against a wall bursts on the shooter's side of it.
        missile.setZ(missile.z() + climb / 2);
        int x = Bearings.snap(missile.x() + missile.momentumX() / 2);
        int y = Bearings.snap(missile.y() + missile.momentumY() / 2);
        if (motion.tryMove(missile, x, y, shooter)) {
            glide(missile);
        } else if (missile.has(Flags.MISSILE)) {
            land(missile, motion.contact().blockingThing());
        }
        return missile;
    }

    /** Turns a missile in flight. */
    public void steer(Thing missile, int angle, int climb) {
        setCourse(missile, angle, climb);
        glide(missile);
    }

    private static void setCourse(Thing missile, int angle, int climb) {
        int speed = missile.def().speed();
        missile.setAngle(angle & -(1 << Controls.ANGLE_SHIFT));
        missile.setMomentum(Bearings.alongX(angle, speed), Bearings.alongY(angle, speed), climb);
    }

    /** Things act before they move, so the step of this tic is still to come. */
    private void glide(Thing missile) {
        if (missile.has(Flags.MISSILE) && missile.has(Flags.NOGRAVITY)) {
            missile.glide(doom.tic() - 1);
        }
    }

    void advance(Thing missile) {
        int outcome = motion.advance(missile, doom.things().find(missile.mind().target()));
        if (outcome == 0 || missile.has(Flags.NOCLIP)) {
            return;
        }
        if ((outcome & Momentum.HIT_SKY) != 0) {
            population.remove(missile);
        } else {
            land(missile, (outcome & Momentum.BLOCKED) != 0 ? motion.contact().blockingThing() : null);
        }
    }

    private void land(Thing missile, @Nullable Thing struck) {
        int reference = missile.reference();
        missile.setPosition(missile.x(), missile.y(), missile.z());
        missile.setMomentum(0, 0, 0);
        missile.setFlag(Flags.MISSILE, false);
        Thing shooter = doom.things().find(missile.mind().target());
        if (struck != null && !isKin(shooter, struck)) {
            damage.strike(struck, missile, shooter, dice.die(8) * missile.def().damage());
        }
        if (doom.things().find(reference) != null) {
            emitter.sound(missile, missile.def().deathSound());
            animator.jump(missile, missile.def().deathFrame());
            animator.hasten(missile, dice.below(4));
        }
    }

    /** Monsters are not hurt by the missiles of their own species, and barons and knights are one species. */
    private boolean isKin(@Nullable Thing shooter, Thing struck) {
        return shooter != null
                && species(shooter) == species(struck)
                && struck.type() != Types.PLAYER
                && doom.definitions().misc(Misc.MONSTERS_INFIGHT) == 0;
    }

    private static int species(Thing thing) {
        return thing.type() == Types.KNIGHT ? Types.BARON : thing.type();
    }
}
