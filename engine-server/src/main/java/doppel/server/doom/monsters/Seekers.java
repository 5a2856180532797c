package doppel.server.doom.monsters;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.FrameDef;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.server.doom.actors.Actors;
import doppel.server.doom.actors.Bearings;
import doppel.server.doom.actors.Nearby;

/** MBF21's seeking missiles: how one picks its tracer, and how it steers for it. */
final class Seekers {
    private static final int BLOCK = Fixed.of(128);

    private final Actors actors;
    private final DoomWorld doom;
    private final Nearby nearby;

    Seekers(Actors actors) {
        this.actors = actors;
        this.doom = actors.doom();
        this.nearby = new Nearby(doom, actors.space());
    }

    /** Within the threshold it turns straight to its tracer. Beyond it, it turns half of the way, up to a limit. */
    void seek(Thing missile, FrameDef frame) {
        Thing prey = missile.mind().tracer();
        if (prey == null || !prey.has(Flags.SHOOTABLE)) {
            missile.mind().setTracer(null);
            return;
        }
        int off = Bearings.angle(missile, prey) - missile.angle();
        long turn = Math.abs((long) off);
        if (turn > Integer.toUnsignedLong(frame.angleArg(0))) {
            turn = Math.min(turn / 2, Integer.toUnsignedLong(frame.angleArg(1)));
        }
        long rise = (long) prey.z() + prey.height() / 2 - missile.z();
        int climb = Bearings.climb(missile, prey, rise, missile.def().speed());
        actors.missiles().steer(missile, missile.angle() + Integer.signum(off) * (int) turn, climb);
    }

    /** Takes the nearest that it sees, unless it has a tracer already. */
    void find(Thing missile, FrameDef frame) {
        if (missile.mind().tracer() != null) {
            return;
        }
        Thing shooter = missile.mind().target();
        int reach = Fixed.saturate((long) BLOCK * Math.max(0, frame.arg(1)) + BLOCK / 2);
        long nearest = Long.MAX_VALUE;
        int mark = nearby.gather(missile.x(), missile.y(), reach, Flags.SHOOTABLE);
        for (Thing other = nearby.next(mark); other != null; other = nearby.next(mark)) {
            long distance = Bearings.roughDistance(missile, other);
            if (distance < nearest
                    && other != missile
                    && (shooter == null || isOpponent(shooter, other))
                    && Bearings.isInView(missile, other, frame.angleArg(0))
                    && actors.space().sight().between(missile, other)) {
                nearest = distance;
                missile.mind().setTracer(other);
            }
        }
    }

    private boolean isOpponent(Thing shooter, Thing other) {
        Player player = doom.playerOf(shooter);
        Player rival = doom.playerOf(other);
        if (player != null && rival != null) {
            return player != rival && !player.isAllyOf(rival);
        }
        return other != shooter
                && (other.isFriend() != shooter.isFriend() || shooter.mind().target() == other);
    }
}
