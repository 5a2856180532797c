package doppel.client.platform.audio;

import java.util.function.Supplier;

/** A set of numbered voices that each play one clip at a time, and one piece of music. Used by one thread at a time. */
public interface Speakers extends AutoCloseable {
    int VOICES = 32;

    /** The platform's way to get them. */
    interface Factory {
        /** The machine's default device; or silence, with a warning, if it has none. */
        Speakers open();
    }

    static Speakers silent() {
        return new Silence();
    }

    /** False for silence, so that callers can spare themselves the decoding. */
    boolean isAudible();

    /** Starts a clip, in place of whatever the voice was playing. */
    void start(int voice, Clip clip);

    /**
     * Sets how loud a voice is, from 0 to 1, and where it comes from. The direction is a unit vector from the listener,
     * or shorter for a sound that is so near as to surround them.
     */
    void place(int voice, float gain, float right, float ahead);

    /** Whether the voice has a clip that has not ended, held or not. */
    boolean isBusy(int voice);

    void stop(int voice);

    /** Freezes a busy voice, or lets it go on. */
    void hold(int voice, boolean held);

    /** Stops every voice and frees the copies of the clips played so far. */
    void forgetClips();

    /** Repeats a track in place of any other. With a device, it is opened and decoded on another thread. */
    void playMusic(Supplier<Track> track);

    void stopMusic();

    void setMusicGain(float gain);

    @Override
    void close();
}
