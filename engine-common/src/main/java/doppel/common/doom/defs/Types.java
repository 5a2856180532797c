package doppel.common.doom.defs;

/** The DEHACKED numbers of the things that rules and bots name. */
public final class Types {
    public static final int PLAYER = 1;
    public static final int ZOMBIE = 2;
    public static final int SERGEANT = 3;
    public static final int ARCH_VILE = 4;
    public static final int VILE_FIRE = 5;
    public static final int REVENANT = 6;
    public static final int REVENANT_MISSILE = 7;
    public static final int SMOKE = 8;
    public static final int MANCUBUS = 9;
    public static final int MANCUBUS_FIREBALL = 10;
    public static final int CHAINGUNNER = 11;
    public static final int IMP = 12;
    public static final int DEMON = 13;
    public static final int SPECTRE = 14;
    public static final int CACODEMON = 15;
    public static final int BARON = 16;
    public static final int BARON_FIREBALL = 17;
    public static final int KNIGHT = 18;
    public static final int LOST_SOUL = 19;
    public static final int SPIDERDEMON = 20;
    public static final int ARACHNOTRON = 21;
    public static final int CYBERDEMON = 22;
    public static final int PAIN_ELEMENTAL = 23;
    public static final int SS_GUARD = 24;
    public static final int SPAWN_SPOT = 28;
    public static final int SPAWN_CUBE = 29;
    public static final int SPAWN_FIRE = 30;
    public static final int BARREL = 31;
    public static final int IMP_FIREBALL = 32;
    public static final int CACODEMON_FIREBALL = 33;
    public static final int ROCKET = 34;
    public static final int PLASMA = 35;
    public static final int BFG_BALL = 36;
    public static final int ARACHNOTRON_PLASMA = 37;
    public static final int PUFF = 38;
    public static final int BLOOD = 39;
    public static final int TELEPORT_FOG = 40;
    public static final int ITEM_FOG = 41;
    public static final int BFG_FLARE = 43;
    public static final int INVULNERABILITY = 57;
    public static final int BLUR_SPHERE = 59;
    public static final int CLIP = 64;
    public static final int CHAINGUN = 74;
    public static final int SHOTGUN = 78;

    /** The first of MBF's own. */
    public static final int DOG = 140;

    public static final int BETA_PLASMA_1 = 141;
    public static final int BETA_PLASMA_2 = 142;

    private Types() {}
}
