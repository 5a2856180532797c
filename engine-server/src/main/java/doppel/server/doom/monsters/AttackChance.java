package doppel.server.doom.monsters;

import doppel.common.doom.defs.Mbf21Flags;
import doppel.common.doom.world.Dice;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.server.doom.actors.Bearings;

/** How readily a monster shoots. It holds its fire with a chance, out of 256, that grows with the distance in map units. */
final class AttackChance {
    private static final int SHORT_RANGE = 896;
    private static final int LONG_MELEE = 196;

    private AttackChance() {}

    /** One that cannot strike feels nearer than it is, and so shoots more. */
    static boolean shoots(Thing monster, Thing target, Dice dice) {
        int allowance = monster.def().meleeFrame() == 0 ? 192 : 64;
        int distance = (int) (Bearings.roughDistance(monster, target) >> Fixed.BITS) - allowance;
        if ((distance > SHORT_RANGE && monster.hasMbf21(Mbf21Flags.SHORTMRANGE))
                || (distance < LONG_MELEE && monster.hasMbf21(Mbf21Flags.LONGMELEE))) {
            return false;
        }
        int reluctance = monster.hasMbf21(Mbf21Flags.RANGEHALF) ? distance / 2 : distance;
        return dice.roll() >= Math.min(monster.hasMbf21(Mbf21Flags.HIGHERMPROB) ? 160 : 200, reluctance);
    }
}
