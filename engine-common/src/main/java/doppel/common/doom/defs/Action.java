package doppel.common.doom.defs;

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
    STOP;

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
}
