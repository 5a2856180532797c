package doppel.client.platform.audio;

import static org.lwjgl.openal.AL10.*;
import static org.lwjgl.openal.EXTSourceRadius.AL_SOURCE_RADIUS;

import java.util.IdentityHashMap;
import java.util.Optional;
import java.util.function.Supplier;
import org.lwjgl.openal.AL10;

/** Voices as OpenAL sources. A subclass decides where the mix goes, and on which thread music is decoded. */
abstract class AlSpeakers implements Speakers {
    /** Against a distance of 1. A source this wide leaves some of a sound at one side in the other ear. */
    private static final float SOURCE_RADIUS = 0.9f;

    final AlContext context;
    final MusicQueue music;
    private final int[] sources = new int[VOICES];
    private final IdentityHashMap<Clip, Integer> buffers = new IdentityHashMap<>();

    AlSpeakers(AlContext context) {
        this.context = context;
        // The caller has its own law of distance, and gives the result as a gain.
        alDistanceModel(AL_NONE);
        alGenSources(sources);
        for (int source : sources) {
            alSourcef(source, AL_SOURCE_RADIUS, SOURCE_RADIUS);
        }
        music = new MusicQueue(context);
    }

    @Override
    public boolean isAudible() {
        return true;
    }

    @Override
    public void start(int voice, Clip clip) {
        stop(voice);
        alSourcei(source(voice), AL_BUFFER, buffers.computeIfAbsent(clip, AlSpeakers::upload));
        alSourcePlay(source(voice));
    }

    private static int upload(Clip clip) {
        int buffer = alGenBuffers();
        alBufferData(buffer, AL_FORMAT_MONO16, clip.samples(), clip.rate());
        return buffer;
    }

    @Override
    public void place(int voice, float gain, float right, float ahead) {
        alSourcef(source(voice), AL_GAIN, gain);
        alSource3f(source(voice), AL_POSITION, right, 0, -ahead);
    }

    @Override
    public boolean isBusy(int voice) {
        int state = state(voice);
        return state == AL_PLAYING || state == AL_PAUSED;
    }

    @Override
    public void stop(int voice) {
        alSourceStop(source(voice));
    }

    @Override
    public void hold(int voice, boolean held) {
        if (held) {
            alSourcePause(source(voice));
        } else if (state(voice) == AL_PAUSED) {
            alSourcePlay(source(voice));
        }
    }

    @Override
    public void forgetClips() {
        for (int voice = 0; voice < VOICES; voice++) {
            stop(voice);
            alSourcei(source(voice), AL_BUFFER, AL_NONE);
        }
        buffers.values().forEach(AL10::alDeleteBuffers);
        buffers.clear();
    }

    @Override
    public void playMusic(Supplier<Track> track) {
        music.request(Optional.of(track));
    }

    @Override
    public void stopMusic() {
        music.request(Optional.empty());
    }

    @Override
    public void setMusicGain(float gain) {
        music.setGain(gain);
    }

    @Override
    public void close() {
        forgetClips();
        alDeleteSources(sources);
        music.close();
        context.close();
    }

    private int state(int voice) {
        return alGetSourcei(source(voice), AL_SOURCE_STATE);
    }

    private int source(int voice) {
        context.bind();
        return sources[voice];
    }
}
