package doppel.server.doom.monsters;

import static doppel.common.doom.world.AiState.STUCK;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.Sounds;
import doppel.common.doom.defs.ThingDef;
import doppel.common.doom.defs.Types;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Thing;
import doppel.common.math.Angles;
import doppel.common.math.Fixed;
import doppel.common.state.Reference;
import doppel.server.doom.actors.Actors;
import doppel.server.doom.actors.Bearings;
import doppel.server.doom.actors.Nearby;
import doppel.server.doom.actors.Population;

/** The arch-vile's resurrections, and its fire, which follows the victim until the blast. */
final class ArchVile {
    private static final int HEALING_FRAME = 266;
    private static final int FIRE_AHEAD = Fixed.of(24);
    private static final int DIRECT_DAMAGE = 20;
    private static final int BLAST_DAMAGE = 70;
    private static final int TOSS = Fixed.of(1000);

    private final Actors actors;
    private final DoomWorld doom;
    private final MonsterAi ai;
    private final MonsterSenses senses;
    private final Nearby nearby;
    private final Population population;

    ArchVile(Actors actors, MonsterAi ai, MonsterSenses senses) {
        this.actors = actors;
        this.doom = actors.doom();
        this.ai = ai;
        this.senses = senses;
        this.nearby = new Nearby(doom, actors.space());
        this.population = actors.population();
    }

    /** Raises a corpse that its next step would touch, and otherwise hunts like any monster. */
    void chase(Thing vile) {
        chase(vile, HEALING_FRAME, Sounds.GIBS);
    }

    /** The same for any healer, with the frame that it goes to and the sound that the corpse makes. */
    void chase(Thing vile, int healingFrame, int sound) {
        if (vile.mind().heading() != STUCK) {
            int mark = nearby.gather(
                    MonsterMovement.nextX(vile), MonsterMovement.nextY(vile), vile.radius(), Flags.CORPSE);
            for (Thing corpse = nearby.next(mark); corpse != null; corpse = nearby.next(mark)) {
                if (canRise(corpse)) {
                    nearby.abandon(mark);
                    vile.setAngle(Bearings.angle(vile, corpse));
                    actors.emitter().sound(corpse, sound);
                    raise(corpse, vile.has(Flags.FRIEND));
                    population.animator().jump(vile, healingFrame);
                    return;
                }
            }
        }
        ai.chase(vile);
    }

    private boolean canRise(Thing corpse) {
        ThingDef def = corpse.def();
        if (def.raiseFrame() == 0 || doom.definitions().animations().tics(corpse.frameAt(doom.tic())) >= 0) {
            return false;
        }
        int radius = corpse.radius();
        int height = corpse.height();
        int flags = corpse.flags();
        corpse.setSize(def.radius(), def.height());
        corpse.setFlag(Flags.SOLID, true);
        boolean fits = actors.motion().fits(corpse, corpse.x(), corpse.y());
        corpse.setSize(radius, height);
        corpse.setFlags(flags);
        return fits;
    }

    private void raise(Thing corpse, boolean friend) {
        corpse.become(corpse.def());
        corpse.setFlag(Flags.FRIEND, friend);
        corpse.setMomentum(0, 0, 0);
        corpse.mind().setTarget(null);
        actors.motion().refresh(corpse);
        population.setDeadline(corpse, 0);
        population.enlist(corpse);
        population.animator().jump(corpse, corpse.def().raiseFrame());
    }

    void kindle(Thing vile) {
        Thing victim = ai.face(vile);
        if (victim != null && population.mayFire(vile)) {
            Thing fire = population.spawn(Types.VILE_FIRE, victim.x(), victim.y(), victim.z());
            vile.mind().setTracer(fire);
            fire.mind().setTarget(vile);
            fire.mind().setTracer(victim);
            follow(fire, Sounds.NONE);
        }
    }

    /** Keeps the fire before its victim's eyes, for as long as the vile sees them. */
    void follow(Thing fire, int sound) {
        actors.emitter().sound(fire, sound);
        Thing vile = fire.mind().target();
        Thing victim = fire.mind().tracer();
        if (vile != null && victim != null && senses.sees(vile, victim)) {
            placeBeside(fire, victim, victim.angle());
        }
    }

    void blast(Thing vile) {
        Thing victim = ai.face(vile);
        if (victim == null || !victim.has(Flags.SHOOTABLE | Flags.CORPSE) || !senses.sees(vile, victim)) {
            return;
        }
        actors.emitter().sound(vile, Sounds.EXPLOSION);
        Thing fire = vile.mind().tracer();
        if (fire != null) {
            placeBeside(fire, victim, vile.angle() + Angles.DEGREES_180);
        }
        population.push(victim, 0, 0, TOSS / Math.max(1, victim.def().mass()) - victim.momentumZ());
        actors.damage().strike(victim, vile, vile, DIRECT_DAMAGE);
        if (fire != null) {
            actors.blasts().explode(fire, vile, BLAST_DAMAGE);
        }
    }

    private void placeBeside(Thing fire, Thing victim, int angle) {
        // A patch can make any thing the tracer, but only what nothing touches may be moved with no checks.
        if (fire.exists() && fire.has(Flags.NOBLOCKMAP) && fire.owner() == Reference.NONE) {
            int x = Bearings.snap(victim.x() + Bearings.alongX(angle, FIRE_AHEAD));
            int y = Bearings.snap(victim.y() + Bearings.alongY(angle, FIRE_AHEAD));
            actors.motion().place(fire, x, y, victim.z());
        }
    }
}
