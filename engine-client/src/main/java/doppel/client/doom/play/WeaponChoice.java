package doppel.client.doom.play;

import doppel.client.doom.settings.KeyAction;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.world.Player;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out which weapon a key asks for. */
final class WeaponChoice {
    /** As the wheel goes. */
    private static final List<Weapon> ORDER = List.of(
            Weapon.FIST,
            Weapon.CHAINSAW,
            Weapon.PISTOL,
            Weapon.SHOTGUN,
            Weapon.SUPER_SHOTGUN,
            Weapon.CHAINGUN,
            Weapon.ROCKET_LAUNCHER,
            Weapon.PLASMA_RIFLE,
            Weapon.BFG);

    private WeaponChoice() {}

    /**
     * Null when the action is about no weapon, or none that the player has.
     *
     * @param current the weapon in hand, or the one last asked for
     */
    static @Nullable Weapon of(KeyAction action, Player player, Weapon current) {
        if (action == KeyAction.NEXT_WEAPON || action == KeyAction.PREVIOUS_WEAPON) {
            return neighbour(player, current, action == KeyAction.NEXT_WEAPON ? 1 : -1);
        }
        int key = action.ordinal() - KeyAction.WEAPON_1.ordinal() + 1;
        return player.extras().weaponPreferences().order().stream()
                .filter(weapon -> weapon.key() == key && weapon != current && player.has(weapon))
                .findFirst()
                .orElse(null);
    }

    /** Skips weapons with nothing to fire. */
    private static @Nullable Weapon neighbour(Player player, Weapon current, int direction) {
        for (int step = 1; step < ORDER.size(); step++) {
            Weapon weapon = ORDER.get(Math.floorMod(ORDER.indexOf(current) + direction * step, ORDER.size()));
            if (player.canFire(weapon)) {
                return weapon;
            }
        }
        return null;
    }
}
