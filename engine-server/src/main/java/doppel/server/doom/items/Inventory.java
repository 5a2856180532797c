package doppel.server.doom.items;

import doppel.common.doom.defs.Ammo;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.DoorKey;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.Misc;
import doppel.common.doom.defs.Power;
import doppel.common.doom.defs.Quirk;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.defs.WeaponDef;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.ModeTrait;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import doppel.common.doom.world.WeaponPreferences;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Adds to a player's inventory. Each method returns whether the player had any use for the gift. */
public final class Inventory {
    public static final int ALL_KEYS = (1 << DoorKey.ALL.size()) - 1;

    static final int NORMAL_HEALTH = 100;

    private static final int ARMOR_PER_CLASS = 100;

    /** What a player with only a fist or a pistol in hand takes up on finding ammunition for it. */
    private static final Map<Ammo, List<Weapon>> UPGRADES = Map.of(
            Ammo.BULLETS, List.of(Weapon.CHAINGUN, Weapon.PISTOL),
            Ammo.SHELLS, List.of(Weapon.SHOTGUN),
            Ammo.CELLS, List.of(Weapon.PLASMA_RIFLE),
            Ammo.ROCKETS, List.of(Weapon.ROCKET_LAUNCHER));

    private final DoomWorld doom;
    private final Definitions definitions;
    private final Match match;
    private final boolean rearmed;

    public Inventory(DoomWorld doom) {
        this.doom = doom;
        this.definitions = doom.definitions();
        this.match = doom.match();
        this.rearmed = Weapon.ALL.stream().anyMatch(this::isRearmed);
    }

    /** Whether a patch has changed what Doom's own choice of weapon on a pickup takes for granted. */
    private boolean isRearmed(Weapon weapon) {
        WeaponDef def = definitions.weapon(weapon);
        WeaponDef stock = Definitions.stock().weapon(weapon);
        return def.setsCost() || def.ammo() != stock.ammo() || def.flags() != stock.flags();
    }

    /** Leaves a player with what a new one has. */
    public void issueKit(Player player) {
        player.setWeapons(Weapon.FIST.bit() | Weapon.PISTOL.bit());
        player.setWeapon(Weapon.PISTOL);
        player.setNextWeapon(null);
        player.setBackpack(false);
        Ammo.ALL.forEach(kind -> player.setAmmo(kind, 0));
        player.setAmmo(Ammo.BULLETS, definitions.misc(Misc.INITIAL_BULLETS));
    }

    /** The keys that a player is due, as a life begins and whenever anyone finds one. */
    public int keysFor(Player player) {
        if (match.has(ModeTrait.RIVALS)) {
            return ALL_KEYS;
        }
        return match.has(DoomOptions.SHARED_KEYS) ? match.figure(Match.Figure.KEYS_FOUND) : player.keys();
    }

    public boolean key(Player player, DoorKey key) {
        boolean fresh = !player.has(key);
        player.setKeys(player.keys() | key.bit());
        match.setFigure(Match.Figure.KEYS_FOUND, match.figure(Match.Figure.KEYS_FOUND) | key.bit());
        doom.players().forEach(each -> each.setKeys(keysFor(each)));
        return fresh;
    }

    boolean health(Player player, int points, int limit) {
        Thing body = player.body();
        if (body == null || body.health() >= limit) {
            return false;
        }
        body.setHealth(Math.min(limit, body.health() + points));
        return true;
    }

    boolean armor(Player player, int armorClass) {
        int points = armorClass * ARMOR_PER_CLASS;
        if (player.armor() >= points) {
            return false;
        }
        player.setArmor(points, armorClass);
        return true;
    }

    void armorBonus(Player player) {
        int armorClass = player.armorClass() == 0 ? definitions.misc(Misc.GREEN_ARMOR_CLASS) : player.armorClass();
        player.setArmor(Math.min(definitions.misc(Misc.MAX_ARMOR), player.armor() + 1), armorClass);
    }

    /** Counts in half clips, since a monster drops one. The easiest and the hardest skill give double. */
    boolean ammo(Player player, Ammo kind, int halfClips) {
        int held = player.ammo(kind);
        if (held >= player.maxAmmo(kind)) {
            return false;
        }
        int rounds = definitions.ammo(kind).perClip() * halfClips / 2;
        boolean doubled = match.skill() == 1 || match.isNightmare();
        player.setAmmo(kind, Math.min(player.maxAmmo(kind), held + (doubled ? 2 * rounds : rounds)));
        if (player.extras().weaponPreferences().onPickup() == WeaponPreferences.OnPickup.NEVER) {
            return true;
        }
        if (rearmed || match.has(Quirk.SWITCH_BY_FLAGS)) {
            switchByFlags(player, kind, held);
        } else if (held == 0) {
            upgrade(player, kind);
        }
        return true;
    }

    /** MBF21's rule: the last weapon, in DEHACKED's order, that this pickup has made able to fire. */
    private void switchByFlags(Player player, Ammo kind, int heldBefore) {
        WeaponDef inHand = definitions.weapon(player.weapon());
        if (inHand.has(WeaponDef.AUTOSWITCHFROM) && inHand.ammo() != kind) {
            for (Weapon weapon : Weapon.ALL) {
                WeaponDef def = definitions.weapon(weapon);
                if (def.ammo() == kind
                        && !def.has(WeaponDef.NOAUTOSWITCHTO)
                        && heldBefore < def.ammoPerShot()
                        && player.canFire(weapon)) {
                    player.setNextWeapon(weapon);
                }
            }
        }
    }

    private static void upgrade(Player player, Ammo kind) {
        boolean pistolGivesWay = kind == Ammo.SHELLS || kind == Ammo.CELLS;
        if (player.weapon() == Weapon.FIST || (player.weapon() == Weapon.PISTOL && pistolGivesWay)) {
            UPGRADES.getOrDefault(kind, List.of()).stream()
                    .filter(player::has)
                    .findFirst()
                    .ifPresent(player::setNextWeapon);
        }
    }

    void backpack(Player player) {
        player.setBackpack(true);
        Ammo.ALL.forEach(kind -> ammo(player, kind, 2));
    }

    boolean weapon(Player player, Weapon weapon, int halfClips) {
        Ammo kind = definitions.weapon(weapon).ammo();
        boolean loaded = kind != null && ammo(player, kind, halfClips);
        if (player.has(weapon)) {
            return loaded;
        }
        player.setWeapons(player.weapons() | weapon.bit());
        Weapon held = Objects.requireNonNullElse(player.nextWeapon(), player.weapon());
        if (player.extras().weaponPreferences().takesUp(weapon, held)) {
            player.setNextWeapon(weapon);
        }
        return true;
    }

    public boolean power(Player player, Power power) {
        if (power == Power.MAP && player.has(power)) {
            return false;
        }
        player.setPowerTic(power, Math.max(1, doom.tic() + power.tics()));
        Thing body = player.body();
        if (power == Power.INVISIBILITY && body != null) {
            body.setFlag(Flags.SHADOW, true);
        } else if (power == Power.BERSERK) {
            health(player, NORMAL_HEALTH, NORMAL_HEALTH);
            player.setNextWeapon(player.weapon() == Weapon.FIST ? player.nextWeapon() : Weapon.FIST);
        }
        return true;
    }

    /** Ends what a power did to the body. Every other effect reads the power's deadline itself. */
    public void wearOff(Player player, Thing body) {
        if (player.powerTic(Power.INVISIBILITY) == doom.tic()) {
            body.setFlag(Flags.SHADOW, false);
        }
    }
}
