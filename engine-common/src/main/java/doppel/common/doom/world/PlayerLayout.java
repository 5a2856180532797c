package doppel.common.doom.world;

import static doppel.common.state.Audience.EVERYONE;
import static doppel.common.state.Audience.OWNER;
import static doppel.common.state.Audience.SERVER;

import doppel.common.doom.defs.Ammo;
import doppel.common.doom.defs.Power;
import doppel.common.state.Audience;
import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Trajectory;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The fields of the players' table, those that change most often first. */
final class PlayerLayout {
    private static final Layout.Builder FIELDS = Layout.named("players");
    static final Field VIEW_HEIGHT = FIELDS.length("viewHeight", OWNER);
    static final Field VIEW_SPEED = FIELDS.length("viewSpeed", OWNER);
    static final Field PITCH = FIELDS.angle("pitch", OWNER);
    static final Field WEAPON_ANIMATION = FIELDS.integer("weaponAnimation", OWNER);
    static final Field WEAPON_START = FIELDS.integer("weaponStart", OWNER);
    static final Field FLASH_ANIMATION = FIELDS.integer("flashAnimation", OWNER);
    static final Field FLASH_START = FIELDS.integer("flashStart", OWNER);
    static final List<Field> AMMO = perName(Ammo.ALL, "", OWNER);
    static final Field PAIN_END = FIELDS.integer("painEnd", OWNER);
    static final Field ATTACKER = FIELDS.reference("attacker", Thing.TABLE, OWNER);
    static final Field ARMOR = FIELDS.integer("armor", OWNER);
    static final Field ARMOR_CLASS = FIELDS.integer("armorClass", OWNER);
    static final Field BONUS_END = FIELDS.integer("bonusEnd", OWNER);
    static final Field FREEZE = FIELDS.integer("freeze", OWNER);
    static final Trajectory WEAPON_DROP = FIELDS.trajectory(FIELDS.length("weaponDrop", OWNER));
    static final Field WEAPON = FIELDS.integer("weapon", EVERYONE);
    static final Field NEXT_WEAPON = FIELDS.integer("nextWeapon", OWNER);
    static final Field WEAPONS = FIELDS.flags("weapons", OWNER);
    static final Field KEYS = FIELDS.flags("keys", OWNER);
    static final Field BACKPACK = FIELDS.integer("backpack", OWNER);
    static final List<Field> POWERS = perName(Power.ALL, "power.", OWNER);
    static final Field SEAT = FIELDS.part(FIELDS.owner("seat"));
    static final Field BODY = FIELDS.part(FIELDS.reference("body", Thing.TABLE, EVERYONE));
    static final Field STATUS = FIELDS.flags("status", EVERYONE);
    static final Field TEAM = FIELDS.integer("team", EVERYONE);
    static final Field COLOUR = FIELDS.integer("colour", EVERYONE);
    static final List<Field> SCORES = Arrays.stream(Player.Score.values())
            .map(score -> FIELDS.integer(score.name().toLowerCase(Locale.ROOT), score.audience))
            .toList();
    static final Field BUTTONS = FIELDS.flags("buttons", SERVER);
    static final Field TRIGGER = FIELDS.flags("trigger", SERVER);
    static final Field LAG = FIELDS.integer("lag", SERVER);
    static final Field DEATH_TIC = FIELDS.integer("deathTic", SERVER);
    static final Field CARRIED_HEALTH = FIELDS.integer("carriedHealth", SERVER);
    static final Field ABSENT_TIC = FIELDS.integer("absentTic", SERVER);
    static final Field STOWED_FLAGS = FIELDS.flags("stowedFlags", SERVER);
    static final Field NOISE_TIC = FIELDS.integer("noiseTic", SERVER);
    static final Layout LAYOUT = FIELDS.build();

    private static List<Field> perName(List<? extends Enum<?>> names, String prefix, Audience audience) {
        return names.stream()
                .map(name -> FIELDS.integer(prefix + name.name().toLowerCase(Locale.ROOT), audience))
                .toList();
    }

    private PlayerLayout() {}
}
