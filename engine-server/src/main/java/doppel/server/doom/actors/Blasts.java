package doppel.server.doom.actors;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.Types;
import doppel.common.doom.physics.Space;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import org.jspecify.annotations.Nullable;

/** Splash damage, which falls by one for each unit of distance and does not go round corners. */
public final class Blasts {
    public static final int ROCKET_DAMAGE = 128;

    private final Space space;
    private final Nearby nearby;
    private final Damage damage;

    public Blasts(DoomWorld doom, Space space, Damage damage) {
        this.space = space;
        this.nearby = new Nearby(doom, space);
        this.damage = damage;
    }

    public void explode(Thing centre, @Nullable Thing source, int strength) {
        int reach = Fixed.of(Math.max(0, Math.min(Short.MAX_VALUE, strength)));
        int mark = nearby.gather(centre.x(), centre.y(), reach, Flags.SHOOTABLE);
        for (Thing victim = nearby.next(mark); victim != null; victim = nearby.next(mark)) {
            long apart = Math.max(Math.abs((long) victim.x() - centre.x()), Math.abs((long) victim.y() - centre.y()));
            int amount = strength - (int) Math.max(0, (apart - victim.radius()) >> Fixed.BITS);
            boolean immune = victim.type() == Types.CYBERDEMON || victim.type() == Types.SPIDERDEMON;
            if (amount > 0 && !immune && centre.exists() && space.sight().between(victim, centre)) {
                damage.strike(victim, centre, source, amount);
            }
        }
    }
}
