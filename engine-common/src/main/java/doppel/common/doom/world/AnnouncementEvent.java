package doppel.common.doom.world;

import static doppel.common.state.Audience.EVERYONE;

import doppel.common.state.Event;
import doppel.common.state.Field;
import doppel.common.state.Layout;

/**
 * News of the match, which everyone is shown in large letters.
 *
 * @param text empty for a sound alone
 * @param team whom it favours, if anyone
 * @param sound a sound's name, such as {@code flgcap}
 * @param rivalSound what the other team hears instead
 */
public record AnnouncementEvent(String text, Team team, String sound, String rivalSound) {
    private static final Layout.Builder FIELDS = Layout.named("announcement");
    private static final Field TEXT = FIELDS.text("text", EVERYONE);
    private static final Field TEAM = FIELDS.integer("team", EVERYONE);
    private static final Field SOUND = FIELDS.text("sound", EVERYONE);
    private static final Field RIVAL_SOUND = FIELDS.text("rivalSound", EVERYONE);
    public static final Layout LAYOUT = FIELDS.build();

    /** One that favours nobody. */
    public AnnouncementEvent(String text, String sound) {
        this(text, Team.NONE, sound, sound);
    }

    public static AnnouncementEvent of(Event event) {
        return new AnnouncementEvent(
                event.text(TEXT), Team.CODES.of(event.get(TEAM)), event.text(SOUND), event.text(RIVAL_SOUND));
    }

    public Event toEvent() {
        return new Event(LAYOUT)
                .with(TEXT, text)
                .with(TEAM, team.ordinal())
                .with(SOUND, sound)
                .with(RIVAL_SOUND, rivalSound);
    }

    public String soundFor(Team listener) {
        return listener == team.rival() ? rivalSound : sound;
    }
}
