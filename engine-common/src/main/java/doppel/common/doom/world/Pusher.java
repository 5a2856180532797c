package doppel.common.doom.world;

import static doppel.common.state.Audience.EVERYONE;

import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Row;
import doppel.common.state.Table;

/** A point that blows players away from itself, or sucks them in. It works while its sector allows pushing. */
public final class Pusher extends Row {
    private static final Layout.Builder FIELDS = Layout.named("pushers");
    private static final Field X = FIELDS.length("x", EVERYONE);
    private static final Field Y = FIELDS.length("y", EVERYONE);
    private static final Field STRENGTH = FIELDS.integer("strength", EVERYONE);
    public static final Layout LAYOUT = FIELDS.build();

    Pusher(Table table, int slot) {
        super(table, slot);
    }

    public int x() {
        return get(X);
    }

    public int y() {
        return get(Y);
    }

    /** Half of its reach in map units; negative where it pulls. */
    public int strength() {
        return get(STRENGTH);
    }

    public void place(int x, int y, int strength) {
        set(X, x);
        set(Y, y);
        set(STRENGTH, strength);
    }
}
