package doppel.server.doom.monsters;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.ThingDef;
import doppel.common.doom.defs.Types;
import doppel.common.doom.physics.PathTrace;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Thing;
import doppel.common.math.Angles;
import doppel.common.math.Fixed;
import doppel.server.doom.actors.Actors;
import doppel.server.doom.actors.Bearings;
import doppel.server.doom.actors.Cause;
import doppel.server.doom.actors.Damage;

/** The lost soul's charge, and the pain elemental that spits souls out. */
final class Souls {
    private static final int CHARGE_SPEED = Fixed.of(20);

    private final Actors actors;

    private final MonsterAi ai;

    private final PathTrace trace;

    Souls(Actors actors, MonsterAi ai) {
        this.actors = actors;

        this.ai = ai;

        this.trace = new PathTrace(actors.space());
    }

    void charge(Thing soul) {
        Thing target = ai.face(soul);
        if (target != null) {
            actors.emitter().sound(soul, soul.def().attackSound());
            soul.setFlag(Flags.SKULLFLY, true);
            soul.setMomentum(
                    Bearings.snap(Bearings.alongX(soul.angle(), CHARGE_SPEED)),
                    Bearings.snap(Bearings.alongY(soul.angle(), CHARGE_SPEED)),
                    Bearings.climb(soul, target, (long) target.z() + target.height() / 2 - soul.z(), CHARGE_SPEED));
            actors.population().setMoving(soul, true);
        }
    }

    void spit(Thing elemental) {
        if (ai.face(elemental) != null) {
            release(elemental, elemental.angle());
        }
    }

    /** A dying elemental lets out three, to its sides and behind. */
    void burst(Thing elemental) {
        elemental.setFlag(Flags.SOLID, false);
        for (int quarter = 1; quarter <= 3; quarter++) {
            release(elemental, elemental.angle() + quarter * Angles.DEGREES_90);
        }
    }

    /** No soul appears beyond a wall, and one that has no room dies at once. */
    private void release(Thing elemental, int angle) {
        ThingDef kind = actors.doom().definitions().thing(Types.LOST_SOUL);
        int radii = elemental.def().radius() + kind.radius();
        int clearance = Fixed.of(4) + radii + radii / 2;
        int x = Bearings.snap(elemental.x() + Bearings.alongX(angle, clearance));
        int y = Bearings.snap(elemental.y() + Bearings.alongY(angle, clearance));
        if (isWalledOff(elemental, x, y) || !actors.population().maySpawn()) {
            return;
        }
        Thing soul = actors.population().spawn(Types.LOST_SOUL, x, y, elemental.z() + Fixed.of(8));
        actors.population().setFriend(soul, elemental.has(Flags.FRIEND));
        if (soul.z() >= soul.floorZ() && actors.motion().tryMove(soul, x, y)) {
            soul.mind().setTarget(elemental.mind().target());
            charge(soul);
        } else {
            actors.damage().hurt(soul, null, elemental, Damage.TELEFRAG, Cause.CRUSHER);
        }
    }

    private boolean isWalledOff(Thing from, int x, int y) {
        trace.start(from.x(), from.y(), x, y);
        while (trace.next()) {
            Line line = trace.line();
            if (line != null && (line.backSector() == null || line.has(Line.BLOCKING | Line.BLOCKS_MONSTERS))) {
                return true;
            }
        }
        return false;
    }
}
