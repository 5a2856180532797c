package doppel.browser.platform;

import doppel.client.platform.audio.Track;
import doppel.client.platform.audio.Tracks;
import doppel.common.DoppelException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.webaudio.AudioBuffer;
import org.teavm.jso.webaudio.AudioBufferSourceNode;
import org.teavm.jso.webaudio.AudioContext;
import org.teavm.jso.webaudio.GainNode;

/** Plays a repeating track, in blocks that a thread of its own decodes and sets end to end. */
final class WebMusic {
    private static final Logger LOG = LoggerFactory.getLogger(WebMusic.class);
    /** Outlasts the second that a hidden tab's timer may take. */
    private static final double AHEAD_SECONDS = 1.5;
    /** Small, since decoding takes its turn from the game's frames. */
    private static final int BLOCK_SAMPLES = 8192;

    private static final long BLOCK_PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

    private final AudioContext audio;
    private final GainNode volume;
    /** What the present track plays into. Cutting it off silences the blocks that are set already. */
    private @Nullable GainNode outlet;

    private boolean muted;

    WebMusic(AudioContext audio) {
        this.audio = audio;
        volume = audio.createGain();
        volume.connect(audio.getDestination());
    }

    void setGain(float gain) {
        volume.getGain().setValue(gain);
        muted = gain <= 0;
    }

    void play(Supplier<Track> track) {
        stop();
        GainNode own = audio.createGain();
        own.connect(volume);
        outlet = own;
        new Thread(() -> stream(track, own), "music").start();
    }

    void stop() {
        if (outlet != null) {
            outlet.disconnect();
            outlet = null;
        }
    }

    @SuppressWarnings("ReferenceEquality") // A node is JavaScript's, and has no equals.
    private void stream(Supplier<Track> opener, GainNode own) {
        try (Track track = opener.get()) {
            short[] block = new short[BLOCK_SAMPLES];
            // In whole samples, or the joins would click.
            long next = 0;
            while (outlet == own) {
                long now = (long) (audio.getCurrentTime() * track.rate());
                boolean playing = !muted && audio.getState().equals(AudioContext.STATE_RUNNING);
                if (playing && next - now < AHEAD_SECONDS * track.rate()) {
                    next = next > now ? next : now + BLOCK_SAMPLES;
                    next += schedule(block, Tracks.readRepeating(track, block), track.rate(), next, own);
                }
                if (!playing || next - now > track.rate() / 2) {
                    LockSupport.parkNanos(BLOCK_PAUSE_NANOS);
                }
            }
        } catch (DoppelException e) {
            LOG.warn("The music stopped: {}", e.getMessage());
        }
    }

    /** Returns the block's length in samples of one channel. */
    private int schedule(short[] block, int count, int rate, long start, GainNode own) {
        float[] samples = new float[count / 2];
        AudioBuffer buffer = audio.createBuffer(2, samples.length, rate);
        for (int channel = 0; channel < 2; channel++) {
            for (int at = 0; at < samples.length; at++) {
                samples[at] = block[2 * at + channel] / (float) -Short.MIN_VALUE;
            }
            buffer.copyToChannel(Float32Array.copyFromJavaArray(samples), channel);
        }
        AudioBufferSourceNode source = audio.createBufferSource();
        source.setBuffer(buffer);
        source.connect(own);
        source.start((double) start / rate);
        return samples.length;
    }
}
