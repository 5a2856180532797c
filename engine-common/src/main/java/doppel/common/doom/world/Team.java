package doppel.common.doom.world;

import doppel.common.Codes;
import doppel.common.doom.map.MapData.ThingData;
import java.util.List;
import java.util.Locale;

/** A side in a mode with {@link ModeTrait#TEAMS}. In others everyone's is {@link #NONE}. */
public enum Team {
    NONE(PlayerColour.GREEN),
    RED(PlayerColour.RED),
    BLUE(PlayerColour.BLUE);

    public static final List<Team> SIDES = List.of(RED, BLUE);

    static final Codes<Team> CODES = new Codes<>(List.of(values()), NONE);

    private final PlayerColour colour;

    Team(PlayerColour colour) {
        this.colour = colour;
    }

    /** Its name in commands and results. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Its name on the screen. */
    public String title() {
        return this == RED ? "Red" : this == BLUE ? "Blue" : "";
    }

    public Team rival() {
        return this == RED ? BLUE : this == BLUE ? RED : NONE;
    }

    /** The editor number of its starts in a map, which is their {@link Start#number()} too. */
    public int startNumber() {
        return this == RED ? ThingData.RED_START : ThingData.BLUE_START;
    }

    /** The editor number of its flag. */
    public int flagNumber() {
        return this == RED ? ThingData.RED_FLAG : ThingData.BLUE_FLAG;
    }

    public PlayerColour colour() {
        return colour;
    }
}
