package doppel.common.state;

import static doppel.common.state.Audience.EVERYONE;

import doppel.common.Internal;

/** Something that a player says of themselves, such as a colour. Being a row, it reaches late joiners and saves too. */
@Internal
public final class SeatValue extends Row {

    private static final Layout.Builder FIELDS = Layout.named("values");
    private static final Field VALUE = FIELDS.text("value", EVERYONE);
    private static final Field KEY = FIELDS.text("key", EVERYONE);
    private static final Field SEAT = FIELDS.reference("seat", Seat.TABLE, EVERYONE);

    public static final Layout LAYOUT = FIELDS.build();

    private SeatValue(Table table, int slot) {
        super(table, slot);
    }

    public static Rows<SeatValue> in(World world) {
        return new Rows<>(world, LAYOUT, SeatValue::new);
    }

    /** The reference to its player's seat. */
    public int seat() {
        return get(SEAT);
    }

    public String key() {
        return text(KEY);
    }

    public String value() {
        return text(VALUE);
    }

    void set(Seat seat, String key, String value) {
        set(SEAT, seat.reference());
        set(KEY, key);
        set(VALUE, value);
    }
}
