package doppel.common.doom.world;

import static doppel.common.state.Audience.EVERYONE;

import doppel.common.state.Event;
import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Seat;

/**
 * A player's death, told to everyone.
 *
 * @param victim a reference to their seat
 * @param killer the seat of the player who did it, or none
 */
public record ObituaryEvent(int victim, int killer, String text) {
    private static final Layout.Builder FIELDS = Layout.named("obituary");
    private static final Field VICTIM = FIELDS.reference("victim", Seat.LAYOUT.name(), EVERYONE);
    private static final Field KILLER = FIELDS.reference("killer", Seat.LAYOUT.name(), EVERYONE);
    private static final Field TEXT = FIELDS.text("text", EVERYONE);
    public static final Layout LAYOUT = FIELDS.build();

    public static ObituaryEvent of(Event event) {
        return new ObituaryEvent(event.get(VICTIM), event.get(KILLER), event.text(TEXT));
    }

    public Event toEvent() {
        return new Event(LAYOUT).with(VICTIM, victim).with(KILLER, killer).with(TEXT, text);
    }
}
