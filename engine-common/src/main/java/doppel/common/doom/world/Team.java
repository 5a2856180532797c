package doppel.common.doom.world;

import java.util.List;

/** A side in team deathmatch. In other modes everyone's is {@link #NONE}. */
public enum Team {
    NONE(PlayerColour.GREEN),
    RED(PlayerColour.RED),
    BLUE(PlayerColour.BLUE);

    static final List<Team> ALL = List.of(values());

    private final PlayerColour colour;

    Team(PlayerColour colour) {
        this.colour = colour;
    }

    public PlayerColour colour() {
        return colour;
    }
}
