package doppel.common.doom.world;

import static doppel.common.state.Audience.OWNER;

import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Row;
import doppel.common.state.Table;
import java.util.List;

/**
 * What a player is told of another whom they follow: a copy of all that only that other is sent, and their place, around
 * which the follower is then kept up to date. The row has the follower's slot, and exists only while they follow.
 */
public final class FollowedView extends Row {
    private static final Layout.Builder FIELDS = Layout.named("followedViews");
    private static final Field X = FIELDS.length("x", OWNER);
    private static final Field Y = FIELDS.length("y", OWNER);
    private static final Field MOMENTUM_X = FIELDS.length("momentumX", OWNER);
    private static final Field MOMENTUM_Y = FIELDS.length("momentumY", OWNER);
    private static final Field HEALTH = FIELDS.integer("health", OWNER);
    private static final List<Field> ORIGINALS = PlayerLayout.LAYOUT.fields().stream()
            .filter(field -> field.audience() == OWNER)
            .toList();
    private static final List<Field> COPIES =
            ORIGINALS.stream().map(field -> FIELDS.integer(field.name(), OWNER)).toList();
    private static final Field FOLLOWER = FIELDS.owner("follower");
    private static final Field FOLLOWED = FIELDS.reference("followed", "seats", OWNER);
    static final Layout LAYOUT = FIELDS.position(X, Y, ThingLayout.NEAR).build();

    FollowedView(Table table, int slot) {
        super(table, slot);
    }

    /** References to seats. */
    public int follower() {
        return get(FOLLOWER);
    }

    public int followed() {
        return get(FOLLOWED);
    }

    /** In fixed point, for the bob of the view. */
    public int momentumX() {
        return get(MOMENTUM_X);
    }

    public int momentumY() {
        return get(MOMENTUM_Y);
    }

    public void link(int follower, int followed) {
        set(FOLLOWER, follower);
        set(FOLLOWED, followed);
    }

    public void show(Player follower, Player followed, Thing body) {
        link(follower.seat(), followed.seat());
        set(X, body.x());
        set(Y, body.y());
        set(MOMENTUM_X, body.momentumX());
        set(MOMENTUM_Y, body.momentumY());
        set(HEALTH, followed.health());
        for (int index = 0; index < COPIES.size(); index++) {
            set(COPIES.get(index), followed.field(ORIGINALS.get(index)));
        }
    }

    /** Fills in a {@linkplain Player#copy() copy} of the followed player, as if it were the follower's own. */
    public void complete(Player copy) {
        copy.setCarriedHealth(get(HEALTH));
        for (int index = 0; index < COPIES.size(); index++) {
            copy.setField(ORIGINALS.get(index), get(COPIES.get(index)));
        }
    }
}
