package doppel.common.state;

import static doppel.common.state.Audience.EVERYONE;

/** A line of chat. The speaker is empty when the room itself speaks, as it does of joins and saves. */
public record Chat(String speaker, String text) {
    private static final Layout.Builder FIELDS = Layout.named("chat");
    private static final Field SPEAKER = FIELDS.text("speaker", EVERYONE);
    private static final Field TEXT = FIELDS.text("text", EVERYONE);
    public static final Layout LAYOUT = FIELDS.build();

    public static Chat of(Event event) {
        return new Chat(event.text(SPEAKER), event.text(TEXT));
    }

    public Event toEvent() {
        return new Event(LAYOUT).with(SPEAKER, speaker).with(TEXT, text);
    }
}
