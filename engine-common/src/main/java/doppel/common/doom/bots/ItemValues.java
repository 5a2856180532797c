package doppel.common.doom.bots;

import doppel.common.doom.defs.Ammo;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.DoorKey;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;

/** How far a bot would walk for an item, in map units. Doom tells items by their sprite, so this does too. */
final class ItemValues {
    static final double KEY = 4000;

    private static final double WEAPON_PER_MERIT = 110;
    private static final double FULL_HEALTH = 100;

    private ItemValues() {}

    /** Zero for what the player has no use for. */
    static double worth(DoomWorld doom, Player player, Thing item) {
        int sprite = doom.definitions().frame(item.def().spawnFrame()).sprite();

        return switch (Definitions.stock().sprites().getOrDefault(sprite, "")) {
            case "BKEY" -> key(player, DoorKey.BLUE_CARD);
            case "YKEY" -> key(player, DoorKey.YELLOW_CARD);
            case "RKEY" -> key(player, DoorKey.RED_CARD);
            case "BSKU" -> key(player, DoorKey.BLUE_SKULL);
            case "YSKU" -> key(player, DoorKey.YELLOW_SKULL);
            case "RSKU" -> key(player, DoorKey.RED_SKULL);
            case "SHOT" -> weapon(doom, player, item, Weapon.SHOTGUN);
            case "SGN2" -> weapon(doom, player, item, Weapon.SUPER_SHOTGUN);
            case "MGUN" -> weapon(doom, player, item, Weapon.CHAINGUN);
            case "LAUN" -> weapon(doom, player, item, Weapon.ROCKET_LAUNCHER);
            case "PLAS" -> weapon(doom, player, item, Weapon.PLASMA_RIFLE);
            case "BFUG" -> weapon(doom, player, item, Weapon.BFG);
            case "CSAW" -> weapon(doom, player, item, Weapon.CHAINSAW);
            case "CLIP" -> 250 * lack(doom, player, Ammo.BULLETS);
            case "AMMO" -> 600 * lack(doom, player, Ammo.BULLETS);
            case "SHEL" -> 350 * lack(doom, player, Ammo.SHELLS);
            case "SBOX" -> 700 * lack(doom, player, Ammo.SHELLS);
            case "ROCK" -> 250 * lack(doom, player, Ammo.ROCKETS);
            case "BROK" -> 600 * lack(doom, player, Ammo.ROCKETS);
            case "CELL" -> 350 * lack(doom, player, Ammo.CELLS);
            case "CELP" -> 700 * lack(doom, player, Ammo.CELLS);
            case "BPAK" -> player.hasBackpack() ? 0 : 500;
            case "BON1", "BON2" -> 60;
            case "STIM" -> 900 * hurt(player);
            case "MEDI" -> 1500 * hurt(player);
            case "PSTR" -> 2000 * hurt(player);
            case "SOUL", "MEGA" -> 700 + 1500 * hurt(player);
            case "ARM1" -> 6 * Math.max(0, 75 - player.armor());
            case "ARM2" -> 5 * Math.max(0, 160 - player.armor());
            case "PINV" -> 900;
            case "PINS" -> 350;
            default -> 0;
        };
    }

    private static double key(Player player, DoorKey key) {
        return player.has(key) ? 0 : KEY;
    }

    private static double weapon(DoomWorld doom, Player player, Thing item, Weapon weapon) {
        if (!player.has(weapon)) {
            return WEAPON_PER_MERIT * Tactic.of(weapon).merit() * (Tactic.isArmed(player) ? 1 : 2);
        }
        Ammo kind = doom.definitions().weapon(weapon).ammo();
        boolean staysPut = doom.match().has(DoomOptions.WEAPONS_STAY) && !item.has(Flags.DROPPED);
        return kind == null || staysPut ? 0 : 350 * lack(doom, player, kind);
    }

    /** From 0 with most of a full load to 1 with none; a quarter of that with no weapon to fire it. */
    private static double lack(DoomWorld doom, Player player, Ammo kind) {
        double lack = Math.max(0, 1 - player.ammo(kind) / (0.6 * Math.max(1, player.maxAmmo(kind))));
        for (Weapon weapon : Weapon.ALL) {
            if (player.has(weapon) && doom.definitions().weapon(weapon).ammo() == kind) {
                return lack;
            }
        }
        return lack / 4;
    }

    private static double hurt(Player player) {
        return Math.max(0, 0.9 - player.health() / FULL_HEALTH);
    }
}
