package doppel.client.doom.audio;

import doppel.client.platform.audio.Speakers;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Shares the speakers' voices among sounds. A source makes one sound at a time, and when all voices are busy a new sound
 * takes the place of the one that matters least, by its importance and by how loud it is here.
 */
final class Channels {
    /** Kept for menus, which sound while the game is paused and whatever the din. */
    private static final int MENU_VOICE = Speakers.VOICES - 1;

    /** Puts the listener's own sounds above any other's. */
    private static final int OWN_IMPORTANCE = 10;

    private static final class Channel {
        /** Null for a sound that is everywhere at full volume. */
        @Nullable
        Origin origin;

        boolean busy;
        int importance;
        long number;
    }

    private final Speakers speakers;
    private final SoundListener listener;
    private final List<Channel> channels =
            Stream.generate(Channel::new).limit(MENU_VOICE).toList();
    private float volume = 1;
    private long started;
    private boolean paused;

    Channels(Speakers speakers, SoundListener listener) {
        this.speakers = speakers;
        this.listener = listener;
    }

    void setVolume(float volume) {
        this.volume = volume;
    }

    void playInMenu(SoundBank.Sound sound) {
        speakers.place(MENU_VOICE, volume, 0, 0);
        speakers.start(MENU_VOICE, sound.clip());
    }

    /** With no origin the sound is everywhere, at full volume. */
    void play(SoundBank.Sound sound, @Nullable Origin origin) {
        int voice = paused || gain(origin) == 0 ? -1 : voiceFor(origin, weight(sound.importance(), origin));
        if (voice >= 0) {
            Channel channel = channels.get(voice);
            channel.busy = true;
            channel.origin = origin;
            channel.importance = sound.importance();
            channel.number = ++started;
            speakers.stop(voice);
            place(voice, origin);
            speakers.start(voice, sound.clip());
        }
    }

    /** The source's own voice, else a free one, else the oldest of the least that the new sound is a match for. */
    private int voiceFor(@Nullable Origin origin, float weight) {
        int weakest = -1;
        float least = weight;
        long oldest = Long.MAX_VALUE;
        for (int voice = 0; voice < channels.size(); voice++) {
            Channel channel = channels.get(voice);
            if (channel.busy && origin != null && origin.equals(channel.origin)) {
                return voice;
            }
            float held = channel.busy ? weight(channel.importance, channel.origin) : -1;
            if (held < least || (held == least && channel.number < oldest)) {
                weakest = voice;
                least = held;
                oldest = channel.number;
            }
        }
        return weakest;
    }

    /** Frees the voices that have ended, and moves the rest with their sources and the listener. */
    void update() {
        for (int voice = 0; voice < channels.size(); voice++) {
            Channel channel = channels.get(voice);
            channel.busy = channel.busy && speakers.isBusy(voice);
            if (channel.busy) {
                if (channel.origin != null) {
                    channel.origin.follow();
                }
                place(voice, channel.origin);
            } else {
                channel.origin = null;
            }
        }
    }

    void setPaused(boolean paused) {
        if (paused != this.paused) {
            this.paused = paused;
            for (int voice = 0; voice < channels.size(); voice++) {
                speakers.hold(voice, paused);
            }
        }
    }

    /** Stops the world's sounds. */
    void silence() {
        for (int voice = 0; voice < channels.size(); voice++) {
            speakers.stop(voice);
        }
        update();
    }

    private void place(int voice, @Nullable Origin origin) {
        if (origin == null || origin.isListener()) {
            speakers.place(voice, volume, 0, 0);
        } else {
            speakers.place(voice, volume * listener.gain(origin), listener.right(origin), listener.ahead(origin));
        }
    }

    private float gain(@Nullable Origin origin) {
        return origin == null || origin.isListener() ? 1 : listener.gain(origin);
    }

    private float weight(int importance, @Nullable Origin origin) {
        return origin != null && origin.isListener() ? OWN_IMPORTANCE : importance * gain(origin);
    }
}
