package doppel.browser.platform;

import doppel.client.platform.audio.Clip;
import doppel.client.platform.audio.Speakers;
import doppel.client.platform.audio.Track;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.webaudio.AudioBuffer;
import org.teavm.jso.webaudio.AudioBufferSourceNode;
import org.teavm.jso.webaudio.AudioContext;
import org.teavm.jso.webaudio.GainNode;
import org.teavm.jso.webaudio.StereoPannerNode;

/** Voices as nodes of Web Audio. */
final class WebSpeakers implements Speakers {
    /** Some of a sound at one side stays in the other ear. */
    private static final float WIDEST_PAN = 0.7f;
    /** How long a voice is kept for a sound that the browser is still decoding. */
    private static final double DECODING_SECONDS = 0.25;

    private final AudioContext audio;
    private final Voice[] voices = new Voice[VOICES];
    private final IdentityHashMap<Clip, AudioBuffer> buffers = new IdentityHashMap<>();
    private final WebMusic music;

    private final class Voice {
        final GainNode gain = audio.createGain();
        final StereoPannerNode panner = audio.createStereoPanner();

        @Nullable
        AudioBufferSourceNode source;

        double endSeconds;
        /** What is left to play while it is held, and otherwise zero. */
        double heldSeconds;

        Voice() {
            gain.connect(panner);
            panner.connect(audio.getDestination());
        }
    }

    WebSpeakers(AudioContext audio) {
        this.audio = audio;
        Arrays.setAll(voices, number -> new Voice());
        music = new WebMusic(audio);
    }

    @Override
    public boolean isAudible() {
        return true;
    }

    @Override
    public void start(int number, Clip clip) {
        stop(number);
        // Sounds that began while the browser forbade them would all come at once.
        if (!audio.getState().equals(AudioContext.STATE_RUNNING)) {
            return;
        }
        Voice voice = voices[number];
        AudioBufferSourceNode source = audio.createBufferSource();
        source.connect(voice.gain);
        voice.source = source;
        JSPromise<@Nullable AudioBuffer> decoding = DecodedTrack.behind(clip);
        if (decoding == null) {
            load(voice, source, buffers.computeIfAbsent(clip, this::upload));
        } else {
            voice.endSeconds = audio.getCurrentTime() + DECODING_SECONDS;
            decoding.then(sound -> {
                load(voice, source, sound);
                return null;
            });
        }
    }

    @SuppressWarnings("ReferenceEquality") // A node is JavaScript's, and has no equals.
    private void load(Voice voice, AudioBufferSourceNode source, @Nullable AudioBuffer sound) {
        if (sound != null && voice.source == source) {
            source.setBuffer(sound);
            source.start();
            voice.endSeconds = audio.getCurrentTime() + sound.getDuration();
        }
    }

    private AudioBuffer upload(Clip clip) {
        // Every browser takes the rates from 8,000 to 96,000.
        int rate = Math.max(8000, Math.min(96_000, clip.rate()));
        float[] samples = new float[Math.max(1, (int) (clip.seconds() * rate))];
        for (int at = 0; at < samples.length; at++) {
            samples[at] = clip.samples()[(int) ((long) at * clip.rate() / rate)] / (float) -Short.MIN_VALUE;
        }
        AudioBuffer buffer = audio.createBuffer(1, samples.length, rate);
        buffer.copyToChannel(Float32Array.copyFromJavaArray(samples), 0);
        return buffer;
    }

    @Override
    public void place(int number, float gain, float right, float ahead) {
        voices[number].gain.getGain().setValue(gain);
        voices[number].panner.getPan().setValue(right * WIDEST_PAN);
    }

    @Override
    public boolean isBusy(int number) {
        Voice voice = voices[number];
        return voice.source != null && (voice.heldSeconds > 0 || audio.getCurrentTime() < voice.endSeconds);
    }

    @Override
    public void stop(int number) {
        Voice voice = voices[number];
        if (voice.source != null) {
            voice.source.disconnect();
            voice.source = null;
            voice.heldSeconds = 0;
        }
    }

    @Override
    public void hold(int number, boolean held) {
        Voice voice = voices[number];
        AudioBufferSourceNode source = voice.source;
        if (source != null && isBusy(number) && held != (voice.heldSeconds > 0)) {
            source.getPlaybackRate().setValue(held ? 0 : 1);
            voice.endSeconds = held ? voice.endSeconds : audio.getCurrentTime() + voice.heldSeconds;
            voice.heldSeconds = held ? voice.endSeconds - audio.getCurrentTime() : 0;
        }
    }

    @Override
    public void forgetClips() {
        IntStream.range(0, VOICES).forEach(this::stop);
        buffers.clear();
    }

    @Override
    public void playMusic(Supplier<Track> track) {
        music.play(track);
    }

    @Override
    public void stopMusic() {
        music.stop();
    }

    @Override
    public void setMusicGain(float gain) {
        music.setGain(gain);
    }

    @Override
    public void close() {
        forgetClips();
        music.stop();
    }
}
