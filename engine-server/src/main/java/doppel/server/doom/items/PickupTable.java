package doppel.server.doom.items;

import doppel.common.doom.defs.Ammo;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.DoorKey;
import doppel.common.doom.defs.Misc;
import doppel.common.doom.defs.Power;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Player;
import doppel.server.doom.items.Pickup.Kind;
import doppel.server.doom.items.Pickup.Offer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Every pickup. As in Doom, an item is whatever its sprite shows, and patches rely on that. */
final class PickupTable {
    private static final int CLIP = 2;
    private static final int BOX = 5 * CLIP;

    private final Definitions definitions;
    private final Inventory inventory;
    private final int lastingClips;
    private final @Nullable Pickup[] bySprite =
            new Pickup[Definitions.stock().sprites().size()];

    PickupTable(DoomWorld doom, int lastingClips, Inventory inventory) {
        this.definitions = doom.definitions();
        this.inventory = inventory;
        this.lastingClips = lastingClips;
        healthAndArmor();

        ammo("CLIP", "GOTCLIP", Ammo.BULLETS, CLIP);
        ammo("AMMO", "GOTCLIPBOX", Ammo.BULLETS, BOX);
        ammo("SHEL", "GOTSHELLS", Ammo.SHELLS, CLIP);
        ammo("SBOX", "GOTSHELLBOX", Ammo.SHELLS, BOX);
        ammo("ROCK", "GOTROCKET", Ammo.ROCKETS, CLIP);
        ammo("BROK", "GOTROCKBOX", Ammo.ROCKETS, BOX);
        ammo("CELL", "GOTCELL", Ammo.CELLS, CLIP);
        ammo("CELP", "GOTCELLBOX", Ammo.CELLS, BOX);
        always("BPAK", Kind.SUPPLY, "GOTBACKPACK", inventory::backpack);

        always("BON3", Kind.SUPPLY, "BETA_BONUS3", player -> {});
        always("BON4", Kind.SUPPLY, "BETA_BONUS4", player -> {});

        weapon("CSAW", "GOTCHAINSAW", Weapon.CHAINSAW);
        weapon("SHOT", "GOTSHOTGUN", Weapon.SHOTGUN);
        weapon("SGN2", "GOTSHOTGUN2", Weapon.SUPER_SHOTGUN);
        weapon("MGUN", "GOTCHAINGUN", Weapon.CHAINGUN);
        weapon("LAUN", "GOTLAUNCHER", Weapon.ROCKET_LAUNCHER);
        weapon("PLAS", "GOTPLASMA", Weapon.PLASMA_RIFLE);
        weapon("BFUG", "GOTBFG9000", Weapon.BFG);

        key("BKEY", "GOTBLUECARD", DoorKey.BLUE_CARD);
        key("YKEY", "GOTYELWCARD", DoorKey.YELLOW_CARD);
        key("RKEY", "GOTREDCARD", DoorKey.RED_CARD);
        key("BSKU", "GOTBLUESKUL", DoorKey.BLUE_SKULL);
        key("YSKU", "GOTYELWSKUL", DoorKey.YELLOW_SKULL);
        key("RSKU", "GOTREDSKULL", DoorKey.RED_SKULL);

        power("PINV", "GOTINVUL", Power.INVULNERABILITY);
        power("PSTR", "GOTBERSERK", Power.BERSERK);
        power("PINS", "GOTINVIS", Power.INVISIBILITY);
        power("SUIT", "GOTSUIT", Power.RADIATION_SUIT);
        power("PMAP", "GOTMAP", Power.MAP);
        power("PVIS", "GOTVISOR", Power.LIGHT_AMPLIFIER);
    }

    @Nullable
    Pickup find(int sprite) {
        return sprite < bySprite.length ? bySprite[sprite] : null;
    }

    private void healthAndArmor() {
        int green = definitions.misc(Misc.GREEN_ARMOR_CLASS);
        int blue = definitions.misc(Misc.BLUE_ARMOR_CLASS);
        int megasphere = definitions.misc(Misc.MEGASPHERE_HEALTH);
        add("STIM", Kind.SUPPLY, "GOTSTIM", (player, offer) -> inventory.health(player, 10, Inventory.NORMAL_HEALTH));
        add(
                "MEDI",
                Kind.SUPPLY,
                "GOTMEDIKIT",
                (player, offer) -> inventory.health(player, 25, Inventory.NORMAL_HEALTH));
        add("ARM1", Kind.SUPPLY, "GOTARMOR", (player, offer) -> inventory.armor(player, green));
        add("ARM2", Kind.SUPPLY, "GOTMEGA", (player, offer) -> inventory.armor(player, blue));
        always(
                "BON1",
                Kind.SUPPLY,
                "GOTHTHBONUS",
                player -> inventory.health(player, 1, definitions.misc(Misc.MAX_HEALTH)));
        always("BON2", Kind.SUPPLY, "GOTARMBONUS", inventory::armorBonus);
        always(
                "SOUL",
                Kind.POWER,
                "GOTSUPER",
                player -> inventory.health(
                        player, definitions.misc(Misc.SOULSPHERE_HEALTH), definitions.misc(Misc.MAX_SOULSPHERE)));
        always("MEGA", Kind.POWER, "GOTMSPHERE", player -> {
            inventory.health(player, megasphere, megasphere);
            inventory.armor(player, blue);
        });
    }

    private void ammo(String sprite, String message, Ammo kind, int halfClips) {
        add(
                sprite,
                Kind.SUPPLY,
                message,
                (player, offer) -> inventory.ammo(player, kind, offer == Offer.DROPPED ? halfClips / 2 : halfClips));
    }

    private void weapon(String sprite, String message, Weapon weapon) {
        add(sprite, Kind.WEAPON, message, (player, offer) -> switch (offer) {
            case PLACED -> inventory.weapon(player, weapon, 2 * CLIP);
            case DROPPED -> inventory.weapon(player, weapon, CLIP);
            case LASTING -> !player.has(weapon) && inventory.weapon(player, weapon, lastingClips * CLIP);
        });
    }

    private void key(String sprite, String message, DoorKey key) {
        add(
                sprite,
                Kind.KEY,
                message,
                (player, offer) -> (offer != Offer.LASTING || !player.has(key)) && inventory.key(player, key));
    }

    private void power(String sprite, String message, Power power) {
        add(sprite, Kind.POWER, message, (player, offer) -> inventory.power(player, power));
    }

    /** An item that is taken even by a player who gains nothing from it. */
    private void always(String sprite, Kind kind, String message, Consumer<Player> gift) {
        add(sprite, kind, message, (player, offer) -> {
            gift.accept(player);
            return true;
        });
    }

    private void add(String sprite, Kind kind, String message, Pickup.Gift gift) {
        bySprite[Definitions.stock().spriteNumber(sprite)] = new Pickup(kind, message, gift);
    }
}
