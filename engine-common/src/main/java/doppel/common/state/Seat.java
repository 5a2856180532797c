package doppel.common.state;

import static doppel.common.state.Audience.EVERYONE;
import static doppel.common.state.Audience.SERVER;

import doppel.common.Internal;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A player's place in a room. It outlives their connection and is saved with the world, so that they can reclaim what
 * they own with their key. The room writes seats; rules only read them.
 */
public final class Seat extends Row {
    /** The key of the value that, when not empty, counts a player as ready. */
    public static final String READY = "ready";

    /** As the value of {@link #READY}: ready for every match, as a bot is. */
    public static final String READY_ALWAYS = "always";

    static final String TABLE = "seats";

    private static final Layout.Builder FIELDS = Layout.named(TABLE);
    private static final Field NAME = FIELDS.text("name", EVERYONE);
    private static final Field PRESENT = FIELDS.integer("present", EVERYONE);
    private static final Field SPECTATOR = FIELDS.integer("spectator", EVERYONE);
    private static final Field KEY = FIELDS.text("key", SERVER);
    public static final Layout LAYOUT = FIELDS.build();

    private Seat(Table table, int slot) {
        super(table, slot);
    }

    public static Rows<Seat> in(World world) {
        return new Rows<>(world, LAYOUT, Seat::new);
    }

    public String name() {
        return text(NAME);
    }

    @Internal
    public void setName(String name) {
        set(NAME, name);
    }

    /** Whether its player is connected and in play. */
    public boolean isPresent() {
        return is(PRESENT);
    }

    @Internal
    public void setPresent(boolean present) {
        set(PRESENT, present);
    }

    /** Whether an absent player has this player's name. They may be one person, who has come back with another key. */
    @Internal
    public boolean hasAbsentNamesake() {
        return isPresent()
                && !isSpectator()
                && in(world()).stream()
                        .anyMatch(other -> !other.isPresent() && other.name().equalsIgnoreCase(name()));
    }

    public boolean isSpectator() {
        return is(SPECTATOR);
    }

    @Internal
    public void setSpectator(boolean spectator) {
        set(SPECTATOR, spectator);
    }

    /** One of its player's values; empty if they have not set it. */
    public String value(String key) {
        return values().getOrDefault(key, "");
    }

    /** A copy of all its player's values. */
    public Map<String, String> values() {
        Map<String, String> values = new TreeMap<>();
        SeatValue.in(world()).stream()
                .filter(row -> row.seat() == reference())
                .forEach(row -> values.put(row.key(), row.value()));
        return values;
    }

    /** Sets a value, which the rules may do too. The empty text removes it. */
    public void setValue(String key, String value) {
        Rows<SeatValue> rows = SeatValue.in(world());
        Optional<SeatValue> known = rows.stream()
                .filter(row -> row.seat() == reference() && row.key().equals(key))
                .findFirst();
        if (value.isEmpty()) {
            known.ifPresent(rows::remove);
        } else {
            known.orElseGet(rows::create).set(this, key, value);
        }
    }

    /** The player's public key; empty for a seat that anyone may take. */
    public String key() {
        return text(KEY);
    }

    @Internal
    public void setKey(String key) {
        set(KEY, key);
    }
}
