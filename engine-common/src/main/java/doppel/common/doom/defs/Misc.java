package doppel.common.doom.defs;

/** The single figures of DEHACKED's "Misc" section. */
public enum Misc {
    INITIAL_HEALTH(100),
    INITIAL_BULLETS(50),
    /** The limit for health bonuses. */
    MAX_HEALTH(200),
    /** The limit for armour bonuses. */
    MAX_ARMOR(200),
    GREEN_ARMOR_CLASS(1),
    BLUE_ARMOR_CLASS(2),
    MAX_SOULSPHERE(200),
    SOULSPHERE_HEALTH(100),
    MEGASPHERE_HEALTH(200),
    BFG_CELLS(40),
    GOD_MODE_HEALTH(100),
    IDFA_ARMOR(200),
    IDFA_ARMOR_CLASS(2),
    IDKFA_ARMOR(200),
    IDKFA_ARMOR_CLASS(2),
    /** 1 if missiles hurt the shooter's own species. */
    MONSTERS_INFIGHT(0);

    final int stock;

    Misc(int stock) {
        this.stock = stock;
    }
}
