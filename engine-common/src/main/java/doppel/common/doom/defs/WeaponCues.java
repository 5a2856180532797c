package doppel.common.doom.defs;

/** What is heard and seen of a weapon's actions. */
public final class WeaponCues {
    private static final int FIRST_CHAINGUN_SHOT_FRAME = 52;

    private WeaponCues() {}

    /** The sound that an action makes whatever it hits. Missiles bring their own. */
    public static int sound(FrameDef frame) {
        return switch (frame.action()) {
            case WEAPON_SOUND -> frame.arg(0);
            case FIRE_PISTOL, FIRE_CGUN -> Sounds.PISTOL;
            case FIRE_SHOTGUN -> Sounds.SHOTGUN;
            case FIRE_SHOTGUN2 -> Sounds.SUPER_SHOTGUN;
            case OPEN_SHOTGUN2 -> Sounds.SUPER_SHOTGUN_OPEN;
            case LOAD_SHOTGUN2 -> Sounds.SUPER_SHOTGUN_LOAD;
            case CLOSE_SHOTGUN2 -> Sounds.SUPER_SHOTGUN_CLOSE;
            case BFG_SOUND -> Sounds.BFG;
            default -> Sounds.NONE;
        };
    }

    /** The type of missile that an action fires, or 0. */
    public static int missile(FrameDef frame) {
        return switch (frame.action()) {
            case WEAPON_PROJECTILE -> frame.arg(0);
            case FIRE_OLD_BFG -> Types.BETA_PLASMA_1;
            case FIRE_MISSILE -> Types.ROCKET;
            case FIRE_PLASMA -> Types.PLASMA;
            case FIRE_BFG -> Types.BFG_BALL;
            default -> 0;
        };
    }

    /** The flash that an action begins, or 0. The chaingun has one for each barrel, and the plasma rifle's two alternate. */
    public static int flash(FrameDef frame, int number, WeaponDef weapon, int tic) {
        int first = weapon.flashFrame();
        if (first == 0 && frame.action() != Action.GUN_FLASH_TO) {
            return 0;
        }
        return switch (frame.action()) {
            case GUN_FLASH_TO -> frame.arg(0);
            case FIRE_PISTOL, FIRE_SHOTGUN, FIRE_SHOTGUN2, GUN_FLASH -> first;
            case FIRE_CGUN -> number == FIRST_CHAINGUN_SHOT_FRAME + 1 ? first + 1 : first;
            case FIRE_PLASMA -> first + (tic & 1);
            default -> 0;
        };
    }
}
