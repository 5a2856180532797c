package doppel.common.state;

import static doppel.common.state.Audience.EVERYONE;

import doppel.common.Internal;
import java.util.Optional;

/** Whether a room's game has started and is running, as its one row says. The room writes it; others only read. */
@Internal
public final class Gathering extends Row {
    private static final Layout.Builder FIELDS = Layout.named("gathering");
    private static final Field WAITING = FIELDS.integer("waiting", EVERYONE);
    private static final Field STARTED_WITH = FIELDS.integer("startedWith", EVERYONE);
    private static final Field HOST = FIELDS.reference("host", Seat.TABLE, EVERYONE);
    public static final Layout LAYOUT = FIELDS.build();

    private Gathering(Table table, int slot) {
        super(table, slot);
    }

    /** Empty in a world that has never been in a room. */
    public static Optional<Gathering> of(World world) {
        return new Rows<>(world, LAYOUT, Gathering::new).stream().findFirst();
    }

    public static Gathering create(World world) {
        return new Rows<>(world, LAYOUT, Gathering::new).create();
    }

    /** Whether the world stands still for want of players. */
    public boolean isWaiting() {
        return is(WAITING);
    }

    public void setWaiting(boolean waiting) {
        set(WAITING, waiting);
    }

    /** How many players there were when the game started; 0 until then. */
    public int startedWith() {
        return get(STARTED_WITH);
    }

    public void setStartedWith(int players) {
        set(STARTED_WITH, players);
    }

    /** The seat of the player in whose process the room runs, or {@link Reference#NONE} on a dedicated server. */
    public int host() {
        return get(HOST);
    }

    public void setHost(int seat) {
        set(HOST, seat);
    }
}
