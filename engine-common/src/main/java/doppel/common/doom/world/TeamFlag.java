package doppel.common.doom.world;

import static doppel.common.state.Audience.EVERYONE;

import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Reference;
import doppel.common.state.Row;
import doppel.common.state.Table;

/** A team's flag: at home, carried, or lying where it was dropped. It stands on the floor, and so rides a lift with no writes. */
public final class TeamFlag extends Row {
    private static final Layout.Builder FIELDS = Layout.named("teamFlags");
    private static final Field TEAM = FIELDS.integer("team", EVERYONE);
    private static final Field HOME_X = FIELDS.length("homeX", EVERYONE);
    private static final Field HOME_Y = FIELDS.length("homeY", EVERYONE);
    private static final Field X = FIELDS.length("x", EVERYONE);
    private static final Field Y = FIELDS.length("y", EVERYONE);
    private static final Field CARRIER = FIELDS.reference("carrier", "seats", EVERYONE);
    private static final Field RETURN_TIC = FIELDS.integer("returnTic", EVERYONE);
    public static final Layout LAYOUT = FIELDS.build();

    TeamFlag(Table table, int slot) {
        super(table, slot);
    }

    public void plant(Team team, int x, int y) {
        set(TEAM, team.ordinal());
        set(HOME_X, x);
        set(HOME_Y, y);
        sendHome();
    }

    public Team team() {
        return Team.CODES.of(get(TEAM));
    }

    public int homeX() {
        return get(HOME_X);
    }

    public int homeY() {
        return get(HOME_Y);
    }

    /** Where it stands, or where it was taken from. */
    public int x() {
        return get(X);
    }

    public int y() {
        return get(Y);
    }

    /** The seat of the player who has it, or {@link Reference#NONE}. */
    public int carrier() {
        return get(CARRIER);
    }

    public boolean isCarried() {
        return is(CARRIER);
    }

    public boolean isDropped() {
        return is(RETURN_TIC);
    }

    public boolean isHome() {
        return !isCarried() && !isDropped();
    }

    /** When a dropped flag goes home by itself. */
    public int returnTic() {
        return get(RETURN_TIC);
    }

    public void giveTo(Player player) {
        set(CARRIER, player.seat());
        set(RETURN_TIC, 0);
    }

    public void drop(int x, int y, int returnTic) {
        set(CARRIER, Reference.NONE);
        set(X, x);
        set(Y, y);
        set(RETURN_TIC, returnTic);
    }

    public void sendHome() {
        drop(homeX(), homeY(), 0);
    }
}
