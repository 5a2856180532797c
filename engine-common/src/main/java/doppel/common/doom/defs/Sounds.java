package doppel.common.doom.defs;

/** The DEHACKED numbers of the sounds that rules name. {@link Definitions#soundName} gives their lumps. */
public final class Sounds {
    public static final int NONE = 0;
    public static final int PISTOL = 1;
    public static final int SHOTGUN = 2;
    public static final int SUPER_SHOTGUN = 4;
    static final int SUPER_SHOTGUN_OPEN = 5;
    static final int SUPER_SHOTGUN_CLOSE = 6;
    static final int SUPER_SHOTGUN_LOAD = 7;
    public static final int BFG = 9;
    public static final int SAW_START = 10;
    public static final int SAW_IDLE = 11;
    public static final int SAW_MISS = 12;
    public static final int SAW_HIT = 13;
    public static final int LIFT_START = 18;
    public static final int PLANE_STOP = 19;
    public static final int DOOR_OPEN = 20;
    public static final int DOOR_CLOSE = 21;
    public static final int PLANE_MOVE = 22;
    public static final int SWITCH = 23;
    public static final int GIBS = 31;
    public static final int ITEM = 32;
    public static final int WEAPON = 33;
    public static final int OOF = 34;
    public static final int TELEPORT = 35;
    /** The first of three, any of which is used in place of the others. */
    public static final int ZOMBIE_ALERT = 36;
    /** The first of two. */
    public static final int IMP_ALERT = 39;

    public static final int REVENANT_PUNCH = 53;
    public static final int VILE_ATTACK = 54;
    public static final int CLAW = 55;
    public static final int REVENANT_SWING = 56;
    public static final int PLAYER_DEATH = 57;
    public static final int PLAYER_VIOLENT_DEATH = 58;
    /** The first of three. */
    public static final int ZOMBIE_DEATH = 59;
    /** The first of two. */
    public static final int IMP_DEATH = 62;

    public static final int ARACHNOTRON_STEP = 79;
    public static final int NO_WAY = 81;
    public static final int EXPLOSION = 82;
    public static final int PUNCH = 83;
    public static final int HOOF = 84;
    public static final int METAL_STEP = 85;
    public static final int FAST_DOOR_OPEN = 88;
    public static final int FAST_DOOR_CLOSE = 89;
    public static final int ITEM_RESPAWN = 90;
    public static final int FLAME = 91;
    public static final int FLAME_START = 92;
    public static final int POWER_UP = 93;
    public static final int BRAIN_SPIT = 94;
    public static final int CUBE = 95;
    public static final int BRAIN_AWAKE = 96;
    public static final int BRAIN_PAIN = 97;
    public static final int BRAIN_DEATH = 98;
    public static final int MANCUBUS_ATTACK = 99;

    private Sounds() {}
}
