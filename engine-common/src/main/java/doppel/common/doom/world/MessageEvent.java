package doppel.common.doom.world;

import static doppel.common.state.Audience.EVERYONE;

import doppel.common.state.Event;
import doppel.common.state.Field;
import doppel.common.state.Layout;

/**
 * A line for one player, such as what they picked up.
 *
 * @param sound to play with it at full volume, or 0
 */
public record MessageEvent(String text, int sound) {
    private static final Layout.Builder FIELDS = Layout.named("message");
    private static final Field TEXT = FIELDS.text("text", EVERYONE);
    private static final Field SOUND = FIELDS.integer("sound", EVERYONE);
    public static final Layout LAYOUT = FIELDS.build();

    public static MessageEvent of(Event event) {
        return new MessageEvent(event.text(TEXT), event.get(SOUND));
    }

    public Event toEvent() {
        return new Event(LAYOUT).with(TEXT, text).with(SOUND, sound);
    }
}
