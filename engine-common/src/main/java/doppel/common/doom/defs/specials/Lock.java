package doppel.common.doom.defs.specials;

/** The keys that a line asks for. A set of keys has a bit for each of the blue, yellow and red cards, then the skulls. */
public enum Lock {
    NONE(""),
    ANY("PD_ANY", 0b111_111),
    BLUE("PD_BLUE", 0b001_001),
    YELLOW("PD_YELLOW", 0b010_010),
    RED("PD_RED", 0b100_100),
    BLUE_CARD("PD_BLUEC", 0b000_001),
    YELLOW_CARD("PD_YELLOWC", 0b000_010),
    RED_CARD("PD_REDC", 0b000_100),
    BLUE_SKULL("PD_BLUES", 0b001_000),
    YELLOW_SKULL("PD_YELLOWS", 0b010_000),
    RED_SKULL("PD_REDS", 0b100_000),
    ALL_COLOURS("PD_ALL3", 0b001_001, 0b010_010, 0b100_100),
    ALL_SIX("PD_ALL6", 1, 2, 4, 8, 16, 32);

    private final String message;

    /** One key out of each of these sets is needed. */
    @SuppressWarnings("ImmutableEnumChecker")
    private final int[] choices;

    Lock(String message, int... choices) {
        this.message = message;
        this.choices = choices;
    }

    public boolean opensWith(int keys) {
        for (int choice : choices) {
            if ((keys & choice) == 0) {
                return false;
            }
        }
        return true;
    }

    /** The name of the string that tells a player what is missing. It speaks of a door or of an object. */
    public String message(boolean door) {
        boolean plainColour = this == BLUE || this == YELLOW || this == RED;
        return plainColour ? message + (door ? "K" : "O") : message;
    }
}
