package doppel.common.doom.world;

import static doppel.common.state.Audience.SERVER;

import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Row;
import doppel.common.state.Table;

/** A line special that the map sets off when the last thing of a type has died. */
public final class BossTrigger extends Row {
    private static final Layout.Builder FIELDS = Layout.named("bosses");
    private static final Field TYPE = FIELDS.integer("type", SERVER);
    private static final Field SPECIAL = FIELDS.integer("special", SERVER);
    private static final Field TAG = FIELDS.integer("tag", SERVER);
    private static final Field FLAG = FIELDS.flags("flag", SERVER);
    public static final Layout LAYOUT = FIELDS.build();

    BossTrigger(Table table, int slot) {
        super(table, slot);
    }

    public void describe(int type, int special, int tag, int flag) {
        set(TYPE, type);
        set(FLAG, flag);
        set(SPECIAL, special);
        set(TAG, tag);
    }

    /** One of Doom's own maps goes by an MBF21 flag, and any other by the type. */
    public boolean waitsFor(Thing boss) {
        return is(FLAG) ? boss.hasMbf21(get(FLAG)) : boss.type() == get(TYPE);
    }

    public int special() {
        return get(SPECIAL);
    }

    public int tag() {
        return get(TAG);
    }
}
