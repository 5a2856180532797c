package doppel.server.doom.monsters;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.FrameDef;
import doppel.common.doom.defs.Types;
import doppel.common.doom.world.Dice;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.server.doom.actors.Actors;
import doppel.server.doom.actors.Bearings;
import doppel.server.doom.actors.EventEmitter;
import doppel.server.doom.actors.Hitscan;
import doppel.server.doom.actors.Muzzle;
import doppel.server.doom.actors.Volley;

/** The bullets, blows and missiles of ordinary monsters. Each attack first turns to the target, and needs one. */
final class Attacks {
    /**
     * A blow that deals a roll of a die times a factor.
     *
     * @param sound made when it lands
     * @param range zero for the monster's own
     */
    record Blow(int sides, int factor, int sound, int range) {
        Blow(int sides, int factor, int sound) {
            this(sides, factor, sound, 0);
        }
    }

    private static final int REVENANT_SHOULDER = Fixed.of(16);
    private static final int HOMING_TURN = 3 << 26;
    private static final int HOMING_CLIMB = Fixed.ONE / 8;
    private static final int HOMING_AIM_HEIGHT = Fixed.of(40);
    private static final int HOMING_PERIOD_TICS = 4;

    private final Actors actors;
    private final DoomWorld doom;
    private final Dice dice;
    private final MonsterAi ai;
    private final MonsterSenses senses;
    private final EventEmitter emitter;

    Attacks(Actors actors, MonsterAi ai, MonsterSenses senses) {
        this.actors = actors;
        this.doom = actors.doom();
        this.dice = doom.dice();
        this.ai = ai;
        this.senses = senses;
        this.emitter = actors.emitter();
    }

    void shoot(Thing monster, int bullets, int sound) {
        if (ai.face(monster) == null) {
            return;
        }
        emitter.sound(monster, sound);
        actors.aim().search(monster, monster.angle(), Hitscan.BULLET_RANGE);
        int slope = actors.aim().slope();
        for (int bullet = 0; bullet < bullets; bullet++) {
            int angle = monster.angle() + (dice.spread() << 20);
            actors.hitscan().fire(monster, angle, Hitscan.BULLET_RANGE, slope, 3 * dice.die(5), 0);
        }
    }

    /** MBF21's bullets. */
    void shoot(Thing monster, FrameDef frame) {
        if (ai.face(monster) != null) {
            emitter.sound(monster, monster.def().attackSound());
            actors.aim().search(monster, monster.angle(), Hitscan.BULLET_RANGE);
            Volley.fire(actors.hitscan(), dice, monster, frame, actors.aim().slope(), 0);
        }
    }

    /** MBF21's missile, which is told the target in case it seeks. */
    void project(Thing monster, FrameDef frame) {
        Thing target = doom.definitions().hasThing(frame.arg(0)) ? ai.face(monster) : null;
        if (target != null && actors.population().mayFire(monster)) {
            actors.missiles()
                    .fireAt(monster, target, frame.arg(0), Muzzle.of(frame))
                    .mind()
                    .setTracer(target);
        }
    }

    /** The lost soul of Doom's beta hurts from any distance, but not another soul. */
    void stare(Thing monster) {
        Thing target = ai.face(monster);
        if (target != null && target.type() != Types.LOST_SOUL) {
            emitter.sound(monster, monster.def().attackSound());
            actors.damage()
                    .strike(
                            target,
                            monster,
                            monster,
                            dice.die(8) * monster.def().damage());
        }
    }

    /** Returns whether the target was in reach. */
    boolean strike(Thing monster, Blow blow) {
        Thing target = ai.face(monster);
        if (target == null || !senses.isInReach(monster, target, blow.range())) {
            return false;
        }
        emitter.sound(monster, blow.sound());
        actors.damage().strike(target, monster, monster, dice.die(blow.sides()) * blow.factor());
        return true;
    }

    void strikeOrThrow(Thing monster, Blow blow, int missile) {
        if (!strike(monster, blow)) {
            launch(monster, missile, 0);
        }
    }

    /** @param turn how far to the left of the target */
    void launch(Thing monster, int missile, int turn) {
        Thing target = ai.face(monster);
        if (target != null && actors.population().mayFire(monster)) {
            actors.missiles().fireAt(monster, target, missile, turn, 0);
        }
    }

    /** Turns to the target and makes a sound, ahead of an attack. */
    void windUp(Thing monster, int sound) {
        if (ai.face(monster) != null) {
            emitter.sound(monster, sound);
        }
    }

    void launchHoming(Thing monster) {
        Thing target = ai.face(monster);
        if (target != null && actors.population().mayFire(monster)) {
            Thing missile = actors.missiles().fireAt(monster, target, Types.REVENANT_MISSILE, 0, REVENANT_SHOULDER);
            missile.mind().setTracer(target);
        }
    }

    /** Acts on every fourth tic only. The missile's frames last two, so half of all such missiles never home. */
    void home(Thing missile) {
        if (doom.tic() % HOMING_PERIOD_TICS != 0) {
            return;
        }
        int before = doom.tic() - 1;
        emitter.effect(Types.SMOKE, missile.x(before), missile.y(before), missile.z(before));
        Thing prey = missile.mind().tracer();
        if (prey != null && prey.has(Flags.SHOOTABLE)) {
            int turn = Math.max(-HOMING_TURN, Math.min(HOMING_TURN, Bearings.angle(missile, prey) - missile.angle()));
            long rise = (long) prey.z() + HOMING_AIM_HEIGHT - missile.z();
            boolean tooSteep = Bearings.climb(missile, prey, rise, missile.def().speed()) < missile.momentumZ();
            int climb = missile.momentumZ() + (tooSteep ? -HOMING_CLIMB : HOMING_CLIMB);
            actors.missiles().steer(missile, missile.angle() + turn, climb);
        }
    }
}
