package doppel.common.doom.world;

import static doppel.common.state.Audience.EVERYONE;

import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Row;
import doppel.common.state.Table;

/** A place where the map lets players enter. */
public final class Start extends Row {
    /** The {@link #number()} of a deathmatch start. */
    public static final int DEATHMATCH = 0;

    private static final Layout.Builder FIELDS = Layout.named("starts");
    private static final Field X = FIELDS.length("x", EVERYONE);
    private static final Field Y = FIELDS.length("y", EVERYONE);
    private static final Field ANGLE = FIELDS.angle("angle", EVERYONE);
    private static final Field NUMBER = FIELDS.integer("number", EVERYONE);
    public static final Layout LAYOUT = FIELDS.build();

    Start(Table table, int slot) {
        super(table, slot);
    }

    public void describe(int number, int x, int y, int angle) {
        set(NUMBER, number);
        set(X, x);
        set(Y, y);
        set(ANGLE, angle);
    }

    /** The co-op player that it is for, from 1, or {@link #DEATHMATCH}, or a {@link Team#startNumber()}. */
    public int number() {
        return get(NUMBER);
    }

    public int x() {
        return get(X);
    }

    public int y() {
        return get(Y);
    }

    public int angle() {
        return get(ANGLE);
    }
}
