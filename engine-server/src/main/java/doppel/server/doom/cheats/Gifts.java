package doppel.server.doom.cheats;

import doppel.common.DoppelException;
import doppel.common.doom.defs.Ammo;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.DoorKey;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.Misc;
import doppel.common.doom.defs.Power;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import doppel.server.doom.items.Inventory;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * What the cheat {@code give} hands out.
 *
 * @param hasSuperShotgun false in the first Doom, which has no pictures of it
 */
record Gifts(Definitions definitions, Inventory inventory, boolean hasSuperShotgun) {
    private static final String USAGE =
            "Give all, arsenal, weapons, ammo, keys, health, armor, or a weapon or power by name";

    /** Gives all that the words name, or else nothing. Returns what to tell the player. */
    String give(Player player, Thing body, String words) {
        List<String> names = List.of(words.strip().toLowerCase(Locale.ROOT).split("\\s+", -1));
        List<Runnable> gifts =
                names.stream().distinct().map(name -> named(name, player, body)).toList();
        gifts.forEach(Runnable::run);
        return names.stream()
                .distinct()
                .map(name ->
                        (power(name).filter(power -> !player.has(power)).isPresent() ? "Taken: " : "Given: ") + name)
                .collect(Collectors.joining(". "));
    }

    private static Optional<Power> power(String name) {
        return Power.ALL.stream()
                .filter(power -> power.name().replace('_', '-').equalsIgnoreCase(name))
                .findFirst();
    }

    private Runnable named(String name, Player player, Thing body) {
        return switch (name) {
            case "all" ->
                () -> {
                    arsenal(player, Misc.IDKFA_ARMOR, Misc.IDKFA_ARMOR_CLASS);
                    keys(player);
                };
            case "arsenal" -> () -> arsenal(player, Misc.IDFA_ARMOR, Misc.IDFA_ARMOR_CLASS);
            case "weapons" -> () -> weapons(player);
            case "ammo" -> () -> ammo(player);
            case "keys" -> () -> keys(player);
            case "health" -> () -> body.setHealth(Math.max(body.health(), definitions.misc(Misc.MAX_HEALTH)));
            case "armor", "armour" -> () -> armor(player, Misc.IDFA_ARMOR, Misc.IDFA_ARMOR_CLASS);
            default ->
                Weapon.named(name)
                        .filter(this::exists)
                        .<Runnable>map(weapon -> () -> arm(player, weapon))
                        .or(() -> power(name).map(power -> () -> togglePower(player, body, power)))
                        .orElseThrow(() -> new DoppelException(USAGE));
        };
    }

    private boolean exists(Weapon weapon) {
        return hasSuperShotgun || weapon != Weapon.SUPER_SHOTGUN;
    }

    private void arsenal(Player player, Misc points, Misc armorClass) {
        weapons(player);
        ammo(player);
        armor(player, points, armorClass);
    }

    private void weapons(Player player) {
        Weapon.ALL.stream().filter(this::exists).forEach(weapon -> arm(player, weapon));
    }

    private static void arm(Player player, Weapon weapon) {
        player.setWeapons(player.weapons() | weapon.bit());
    }

    private static void ammo(Player player) {
        Ammo.ALL.forEach(kind -> player.setAmmo(kind, player.maxAmmo(kind)));
    }

    private void armor(Player player, Misc points, Misc armorClass) {
        player.setArmor(definitions.misc(points), definitions.misc(armorClass));
    }

    private void keys(Player player) {
        DoorKey.ALL.forEach(key -> inventory.key(player, key));
    }

    private void togglePower(Player player, Thing body, Power power) {
        if (!player.has(power)) {
            inventory.power(player, power);
            return;
        }
        player.setPowerTic(power, 0);
        if (power == Power.INVISIBILITY) {
            body.setFlag(Flags.SHADOW, false);
        }
    }
}
