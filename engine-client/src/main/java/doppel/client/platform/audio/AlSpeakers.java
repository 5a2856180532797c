package doppel.client.platform.audio;

import static org.lwjgl.openal.AL10.AL_BUFFER;
import static org.lwjgl.openal.AL10.AL_FORMAT_MONO16;
import static org.lwjgl.openal.AL10.AL_GAIN;
import static org.lwjgl.openal.AL10.AL_NONE;
import static org.lwjgl.openal.AL10.AL_PAUSED;
import static org.lwjgl.openal.AL10.AL_PLAYING;
import static org.lwjgl.openal.AL10.AL_POSITION;
import static org.lwjgl.openal.AL10.AL_SOURCE_STATE;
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
        AL10.alDistanceModel(AL_NONE);
        AL10.alGenSources(sources);
        for (int source : sources) {
            AL10.alSourcef(source, AL_SOURCE_RADIUS, SOURCE_RADIUS);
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
        AL10.alSourcei(source(voice), AL_BUFFER, buffers.computeIfAbsent(clip, AlSpeakers::upload));
        AL10.alSourcePlay(source(voice));
    }

    private static int upload(Clip clip) {
        int buffer = AL10.alGenBuffers();
        AL10.alBufferData(buffer, AL_FORMAT_MONO16, clip.samples(), clip.rate());
        return buffer;
    }

    @Override
    public void place(int voice, float gain, float right, float ahead) {
        AL10.alSourcef(source(voice), AL_GAIN, gain);
        AL10.alSource3f(source(voice), AL_POSITION, right, 0, -ahead);
    }

    @Override
    public boolean isBusy(int voice) {
        int state = state(voice);
        return state == AL_PLAYING || state == AL_PAUSED;
    }

    @Override
    public void stop(int voice) {
        AL10.alSourceStop(source(voice));
    }

    @Override
    public void hold(int voice, boolean held) {
        if (held) {
            AL10.alSourcePause(source(voice));
        } else if (state(voice) == AL_PAUSED) {
            AL10.alSourcePlay(source(voice));
        }
    }

    @Override
    public void forgetClips() {
        for (int voice = 0; voice < VOICES; voice++) {
            stop(voice);
            AL10.alSourcei(source(voice), AL_BUFFER, AL_NONE);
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
        AL10.alDeleteSources(sources);
        music.close();
        context.close();
    }

    private int state(int voice) {
        return AL10.alGetSourcei(source(voice), AL_SOURCE_STATE);
    }

    private int source(int voice) {
        context.bind();
        return sources[voice];
    }
}
