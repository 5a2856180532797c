package doppel.common.doom.bots;

import doppel.common.doom.defs.Types;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.world.Player;
import java.util.Comparator;
import java.util.List;

/**
 * How a bot uses one weapon. Distances are in map units.
 *
 * @param merit how good the weapon is within its range, against the others
 * @param missile the type of what it fires, or 0 for one that hits at once
 */
record Tactic(Weapon weapon, int merit, int minRange, int bestRange, int maxRange, int missile) {
    /** In the order of {@link Weapon}. */
    static final List<Tactic> ALL = List.of(
            new Tactic(Weapon.FIST, 1, 0, 32, 80, 0),
            new Tactic(Weapon.PISTOL, 3, 0, 280, 1400, 0),
            new Tactic(Weapon.SHOTGUN, 5, 0, 200, 900, 0),
            new Tactic(Weapon.CHAINGUN, 6, 0, 300, 1400, 0),
            new Tactic(Weapon.ROCKET_LAUNCHER, 7, 220, 420, 1000, Types.ROCKET),
            new Tactic(Weapon.PLASMA_RIFLE, 8, 0, 280, 900, Types.PLASMA),
            new Tactic(Weapon.BFG, 10, 0, 260, 700, Types.BFG_BALL),
            new Tactic(Weapon.CHAINSAW, 2, 0, 32, 80, 0),
            new Tactic(Weapon.SUPER_SHOTGUN, 9, 0, 130, 480, 0));

    /** What a new weapon must be better by, since the change takes a second. */
    private static final double LOYALTY = 1.25;

    static Tactic of(Weapon weapon) {
        return ALL.get(weapon.ordinal());
    }

    /** The best weapon that a player can fire at a distance. */
    static Tactic choose(Player player, double distance) {
        return ALL.stream()
                .filter(tactic -> player.canFire(tactic.weapon))
                .max(Comparator.comparingDouble(
                        tactic -> tactic.meritAt(distance) * (tactic.weapon == player.weapon() ? LOYALTY : 1)))
                .orElse(of(Weapon.FIST));
    }

    /** Whether a player has something better than a pistol to fire. */
    static boolean isArmed(Player player) {
        return ALL.stream().anyMatch(tactic -> tactic.merit > of(Weapon.PISTOL).merit && player.canFire(tactic.weapon));
    }

    boolean reaches(double distance) {
        return distance >= minRange && distance <= maxRange;
    }

    private double meritAt(double distance) {
        return distance < minRange ? 0 : merit * Math.min(1, maxRange / distance * maxRange / distance);
    }
}
