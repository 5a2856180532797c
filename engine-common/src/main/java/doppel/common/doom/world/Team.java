package doppel.common.doom.world;

import doppel.common.Codes;
import java.util.List;

/** A side in a mode with {@link ModeTrait#TEAMS}. In others everyone's is {@link #NONE}. */
public enum Team {
    NONE(PlayerColour.GREEN),
    RED(PlayerColour.RED),
    BLUE(PlayerColour.BLUE);

    static final Codes<Team> CODES = new Codes<>(List.of(values()), NONE);

    private final PlayerColour colour;

    Team(PlayerColour colour) {
        this.colour = colour;
    }

    public PlayerColour colour() {
        return colour;
    }
}
