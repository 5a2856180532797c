package doppel.common.doom.world;

import static doppel.common.state.Audience.EVERYONE;

import doppel.common.Codes;
import doppel.common.math.Fixed;
import doppel.common.state.Event;
import doppel.common.state.Field;
import doppel.common.state.Layout;
import java.util.List;

/**
 * A sound at a place.
 *
 * @param sound its number in the {@link Definitions}
 * @param thing a reference to what makes it, or none; the sound follows it and cuts off its last one on that channel
 */
public record SoundEvent(int sound, int thing, int x, int y, Channel channel) {
    /** Beyond this nothing is heard, except on {@link Channel#EVERYWHERE}. */
    public static final int RANGE = Fixed.of(1200);

    private static final Layout.Builder FIELDS = Layout.named("sound");
    private static final Field SOUND = FIELDS.integer("sound", EVERYONE);
    private static final Field THING = FIELDS.reference("thing", Thing.TABLE, EVERYONE);
    private static final Field X = FIELDS.length("x", EVERYONE);
    private static final Field Y = FIELDS.length("y", EVERYONE);
    private static final Field CHANNEL = FIELDS.integer("channel", EVERYONE);
    public static final Layout LAYOUT = FIELDS.build();

    /** How a sound is played. */
    public enum Channel {
        VOICE,
        /** A player's weapon, which their own client may have played already. */
        WEAPON,
        /** At full volume, wherever the listener is. */
        EVERYWHERE
    }

    private static final Codes<Channel> CHANNELS = new Codes<>(List.of(Channel.values()), Channel.VOICE);

    public static SoundEvent of(Event event) {
        Channel channel = CHANNELS.of(event.get(CHANNEL));
        return new SoundEvent(event.get(SOUND), event.get(THING), event.get(X), event.get(Y), channel);
    }

    /** Fills an event of this layout. The place is cut to whole units, which encode shortest. */
    public static Event write(Event event, int sound, int thing, int x, int y, Channel channel) {
        return event.with(SOUND, sound)
                .with(THING, thing)
                .with(X, x & -Fixed.ONE)
                .with(Y, y & -Fixed.ONE)
                .with(CHANNEL, channel.ordinal());
    }
}
