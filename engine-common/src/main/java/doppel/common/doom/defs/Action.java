package doppel.common.doom.defs;

import doppel.common.math.Fixed;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** What happens when a frame is entered: DEHACKED's code pointers. A weapon's does nothing on a thing, and the reverse. */
public enum Action {
    NONE,

    LIGHT0,
    LIGHT1,
    LIGHT2,
    WEAPON_READY,
    LOWER,
    RAISE,
    RE_FIRE,
    GUN_FLASH,
    CHECK_RELOAD,
    PUNCH,
    SAW,
    FIRE_PISTOL,
    FIRE_SHOTGUN,
    FIRE_SHOTGUN2,
    OPEN_SHOTGUN2,
    LOAD_SHOTGUN2,
    CLOSE_SHOTGUN2,
    FIRE_CGUN,
    FIRE_MISSILE,
    FIRE_PLASMA,
    BFG_SOUND,
    FIRE_BFG,

    LOOK,
    CHASE,
    FACE_TARGET,
    HOOF,
    METAL,
    BABY_METAL,
    PAIN,
    SCREAM,
    XSCREAM,
    PLAYER_SCREAM,
    FALL,
    EXPLODE,
    BFG_SPRAY,
    POS_ATTACK,
    SPOS_ATTACK,
    CPOS_ATTACK,
    CPOS_REFIRE,
    SPID_REFIRE,
    TROOP_ATTACK,
    SARG_ATTACK,
    HEAD_ATTACK,
    BRUIS_ATTACK,
    BSPI_ATTACK,
    CYBER_ATTACK,
    SKULL_ATTACK,
    PAIN_ATTACK,
    PAIN_DIE,
    FAT_RAISE,
    FAT_ATTACK1,
    FAT_ATTACK2,
    FAT_ATTACK3,
    SKEL_WHOOSH,
    SKEL_FIST,
    SKEL_MISSILE,
    TRACER,
    VILE_CHASE,
    VILE_START,
    VILE_TARGET,
    VILE_ATTACK,
    START_FIRE,
    FIRE,
    FIRE_CRACKLE,
    BOSS_DEATH,
    KEEN_DIE,
    BRAIN_AWAKE,
    BRAIN_SPIT,
    BRAIN_PAIN,
    BRAIN_SCREAM,
    BRAIN_EXPLODE,
    BRAIN_DIE,
    SPAWN_SOUND,
    SPAWN_FLY,

    // MBF's, most of which read the frame's two parameters.
    DETONATE,
    MUSHROOM,
    DIE,
    SPAWN,
    TURN,
    FACE,
    SCRATCH,
    PLAY_SOUND,
    RANDOM_JUMP,
    LINE_EFFECT,
    STOP,
    FIRE_OLD_BFG,
    BETA_SKULL_ATTACK,

    // MBF21's, each with the defaults of its arguments.
    SPAWN_OBJECT(0, 0, 0, 0, 0, 0, 0, 0),
    MONSTER_PROJECTILE(0, 0, 0, 0, 0),
    MONSTER_BULLET_ATTACK(0, 0, 1, 3, 5),
    MONSTER_MELEE_ATTACK(3, 8, 0, 0),
    RADIUS_DAMAGE(0, 0),
    NOISE_ALERT,
    HEAL_CHASE(0, 0),
    SEEK_TRACER(0, 0),
    FIND_TRACER(0, 10),
    CLEAR_TRACER,
    JUMP_IF_HEALTH_BELOW(0, 0),
    JUMP_IF_TARGET_IN_SIGHT(0, 0),
    JUMP_IF_TARGET_CLOSER(0, 0),
    JUMP_IF_TRACER_IN_SIGHT(0, 0),
    JUMP_IF_TRACER_CLOSER(0, 0),
    JUMP_IF_FLAGS_SET(0, 0, 0),
    ADD_FLAGS(0, 0),
    REMOVE_FLAGS(0, 0),
    WEAPON_PROJECTILE(0, 0, 0, 0, 0),
    WEAPON_BULLET_ATTACK(0, 0, 1, 5, 3),
    WEAPON_MELEE_ATTACK(2, 10, Fixed.ONE, 0, 0),
    WEAPON_SOUND(0, 0),
    WEAPON_JUMP(0, 0),
    CONSUME_AMMO(0),
    CHECK_AMMO(0, 0),
    REFIRE_TO(0, 0),
    GUN_FLASH_TO(0, 0),
    WEAPON_ALERT;

    /** The action with this BEX name, such as {@code FaceTarget} or {@code A_Look}. {@code NULL} is none. */
    public static Optional<Action> named(String bexName) {
        String wanted = bexName.toUpperCase(Locale.ROOT).replaceFirst("^A_", "");
        return wanted.equals("NULL")
                ? Optional.of(NONE)
                : Arrays.stream(values())
                        .filter(action -> action.bexName.equals(wanted))
                        .findFirst();
    }

    private final String bexName = name().replace("_", "");

    @SuppressWarnings("ImmutableEnumChecker") // Nothing changes the array or hands it out.
    private final int[] defaultArgs;

    Action(int... defaultArgs) {
        this.defaultArgs = defaultArgs;
    }

    public int argCount() {
        return defaultArgs.length;
    }

    int defaultArg(int index) {
        return defaultArgs[index];
    }
}
