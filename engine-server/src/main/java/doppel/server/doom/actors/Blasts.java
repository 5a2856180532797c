package doppel.server.doom.actors;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.Mbf21Flags;
import doppel.common.doom.defs.ThingDef.Property;
import doppel.common.doom.physics.Space;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import org.jspecify.annotations.Nullable;

/** Splash damage, which falls evenly with distance and does not go round corners. */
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

    /** One that loses a point of damage with each map unit. */
    public void explode(Thing centre, @Nullable Thing source, int strength) {
        explode(centre, source, strength, strength);
    }

    /** @param radius in map units */
    public void explode(Thing centre, @Nullable Thing source, int strength, int radius) {
        int reach = Fixed.of(Math.max(0, Math.min(Short.MAX_VALUE, radius)));
        int mark = nearby.gather(centre.x(), centre.y(), reach, Flags.SHOOTABLE | Flags.BOUNCES);
        for (Thing victim = nearby.next(mark); victim != null; victim = nearby.next(mark)) {
            long apart = Math.max(Math.abs((long) victim.x() - centre.x()), Math.abs((long) victim.y() - centre.y()));
            long within = radius - Math.max(0, (apart - victim.radius()) >> Fixed.BITS);
            if (within > 0
                    && centre.exists()
                    && !isImmune(victim, centre)
                    && space.sight().between(victim, centre)) {
                damage.strike(
                        victim,
                        centre,
                        source,
                        Fixed.saturate(strength == radius ? within : strength * within / radius + 1));
            }
        }
    }

    private static boolean isImmune(Thing victim, Thing centre) {
        return victim.def().sharesGroup(centre.def(), Property.SPLASH_GROUP)
                || (victim.hasMbf21(Mbf21Flags.NORADIUSDMG | Mbf21Flags.BOSS)
                        && !centre.hasMbf21(Mbf21Flags.FORCERADIUSDMG));
    }
}
