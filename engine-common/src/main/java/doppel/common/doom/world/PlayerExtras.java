package doppel.common.doom.world;

import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Table;

/**
 * The home of new per-player fields, as the players' table is nearly full and version 1.0 needs all that is in it. A
 * player's row has their slot and is made by the first write. Until then, as in a world of 1.0, every field is zero.
 */
public final class PlayerExtras {
    private static final Layout.Builder FIELDS = Layout.named("playerExtras");
    private static final Field SEAT = FIELDS.owner("seat");
    static final Layout LAYOUT = FIELDS.build();

    private final Table table;
    private final Player player;

    PlayerExtras(Table table, Player player) {
        this.table = table;
        this.player = player;
    }

    int get(Field field) {
        return exists() ? table.get(player.slot(), field) : 0;
    }

    void set(Field field, int value) {
        if (!exists()) {
            table.createAt(player.slot());
            table.set(player.slot(), SEAT.index(), player.seat());
        }
        table.set(player.slot(), field.index(), value);
    }

    public void remove() {
        if (exists()) {
            table.remove(player.slot());
        }
    }

    /** A mirror may still have the row of the slot's last player. */
    private boolean exists() {
        return table.has(player.slot()) && table.owner(player.slot()) == player.seat();
    }
}
