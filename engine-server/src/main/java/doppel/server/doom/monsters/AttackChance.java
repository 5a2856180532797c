package doppel.server.doom.monsters;

import doppel.common.doom.defs.Types;
import doppel.common.doom.world.Dice;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.server.doom.actors.Bearings;

/**
 * How readily a monster shoots. It holds its fire with a chance, out of 256, that grows with the distance in map units.
 *
 * @param eagerness divides the distance
 * @param maxReluctance the highest that chance gets
 */
record AttackChance(int minDistance, int maxDistance, int eagerness, int maxReluctance) {
    private static final int ANY = Integer.MAX_VALUE;
    private static final AttackChance ORDINARY = new AttackChance(-ANY, ANY, 1, 200);
    private static final AttackChance EAGER = new AttackChance(-ANY, ANY, 2, 200);
    private static final AttackChance RELENTLESS = new AttackChance(-ANY, ANY, 2, 160);
    private static final AttackChance SHORT_SIGHTED = new AttackChance(-ANY, 896, 1, 200);
    private static final AttackChance BRAWLING = new AttackChance(196, ANY, 2, 200);

    static AttackChance of(int type) {
        return switch (type) {
            case Types.SPIDERDEMON, Types.LOST_SOUL -> EAGER;
            case Types.CYBERDEMON -> RELENTLESS;
            case Types.ARCH_VILE -> SHORT_SIGHTED;
            case Types.REVENANT -> BRAWLING;
            default -> ORDINARY;
        };
    }

    /** One that cannot strike feels nearer than it is, and so shoots more. */
    boolean shoots(Thing monster, Thing target, Dice dice) {
        int allowance = monster.def().meleeFrame() == 0 ? 192 : 64;
        int distance = (int) (Bearings.roughDistance(monster, target) >> Fixed.BITS) - allowance;
        return distance >= minDistance
                && distance <= maxDistance
                && dice.roll() >= Math.min(maxReluctance, distance / eagerness);
    }
}
