package doppel.common.doom.defs;

/** The bits of a thing's flags, with Doom's and Boom's values. */
public final class Flags {
    /** A pickup. */
    public static final int SPECIAL = 1;

    public static final int SOLID = 1 << 1;
    public static final int SHOOTABLE = 1 << 2;
    /** Never drawn. */
    public static final int NOSECTOR = 1 << 3;
    /** Nothing runs into it. */
    public static final int NOBLOCKMAP = 1 << 4;
    /** Deaf: a noise wakes it only when it also sees a player. */
    public static final int AMBUSH = 1 << 5;

    /** A patch's name for being provoked. A thing keeps that in its mind, not in its flags. */
    public static final int JUSTHIT = 1 << 6;

    /** As {@link #JUSTHIT}, for having just attacked. */
    public static final int JUSTATTACKED = 1 << 7;

    public static final int SPAWNCEILING = 1 << 8;
    public static final int NOGRAVITY = 1 << 9;
    /** May step off a high ledge. */
    public static final int DROPOFF = 1 << 10;
    /** Takes pickups. */
    public static final int PICKUP = 1 << 11;

    public static final int NOCLIP = 1 << 12;
    public static final int FLOAT = 1 << 14;
    public static final int TELEPORT = 1 << 15;
    public static final int MISSILE = 1 << 16;
    /** Left by a monster, and so worth half. */
    public static final int DROPPED = 1 << 17;
    /** Drawn as a spectre, and hard to aim at. */
    public static final int SHADOW = 1 << 18;

    public static final int NOBLOOD = 1 << 19;
    public static final int CORPSE = 1 << 20;
    public static final int COUNTKILL = 1 << 22;
    public static final int COUNTITEM = 1 << 23;
    /** Charging, as a lost soul does. */
    public static final int SKULLFLY = 1 << 24;

    public static final int NOTDMATCH = 1 << 25;
    public static final int TRANSLATION_SHIFT = 26;
    public static final int TRANSLATION = 3 << TRANSLATION_SHIFT;

    /** Dies when something solid touches it. */
    public static final int TOUCHY = 1 << 28;

    public static final int BOUNCES = 1 << 29;

    /** Fights on the players' side. */
    public static final int FRIEND = 1 << 30;

    public static final int TRANSLUCENT = 1 << 31;

    /** By bit. Some are known to patches only, and mean nothing to our rules. */
    public static final FlagNames NAMES = new FlagNames("SPECIAL SOLID SHOOTABLE NOSECTOR NOBLOCKMAP AMBUSH JUSTHIT"
            + " JUSTATTACKED SPAWNCEILING NOGRAVITY DROPOFF PICKUP NOCLIP SLIDE FLOAT TELEPORT MISSILE DROPPED"
            + " SHADOW NOBLOOD CORPSE INFLOAT COUNTKILL COUNTITEM SKULLFLY NOTDMATCH TRANSLATION1 TRANSLATION2"
            + " TOUCHY BOUNCES FRIEND TRANSLUCENT");

    private Flags() {}
}
