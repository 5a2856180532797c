package doppel.client.platform.audio;

import static org.lwjgl.openal.AL10.*;
import static org.lwjgl.openal.SOFTDirectChannels.AL_DIRECT_CHANNELS_SOFT;
import static org.lwjgl.openal.SOFTDirectChannelsRemix.AL_REMIX_UNMATCHED_SOFT;

import doppel.common.DoppelException;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps a source supplied with a repeating track. Any thread may make requests; one thread calls {@link #refill}. */
final class MusicQueue implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(MusicQueue.class);

    /** Together about a second at 44.1 kHz, which outlasts a pause for garbage collection or for a track's rewind. */
    private static final int BLOCKS = 12;

    private static final int BLOCK_SAMPLES = 8192;

    private final AlContext context;
    private final int source = alGenSources();
    private final int[] buffers = new int[BLOCKS];
    private final short[] block = new short[BLOCK_SAMPLES];
    private final AtomicReference<@Nullable Optional<Supplier<Track>>> request = new AtomicReference<>();
    private volatile boolean muted;
    private @Nullable Track track;
    private int nextBuffer;

    MusicQueue(AlContext context) {
        this.context = context;
        alGenBuffers(buffers);
        alSourcei(source, AL_DIRECT_CHANNELS_SOFT, AL_REMIX_UNMATCHED_SOFT);
    }

    void request(Optional<Supplier<Track>> next) {
        request.set(next);
    }

    void setGain(float gain) {
        context.bind();
        alSourcef(source, AL_GAIN, gain);
        muted = gain <= 0;
    }

    /** Acts on the last request, and decodes as much as has been played. Muted music costs nothing. */
    void refill() {
        if (muted) {
            return;
        }
        context.bind();
        try {
            Optional<Supplier<Track>> next = request.getAndSet(null);
            if (next != null) {
                drop();
                track = next.map(Supplier::get).orElse(null);
            }
            if (track != null) {
                queue(track);
            }
        } catch (DoppelException e) {
            LOG.warn("The music stopped: {}", e.getMessage());
            drop();
        }
    }

    private void queue(Track playing) {
        for (int done = alGetSourcei(source, AL_BUFFERS_PROCESSED); done > 0; done--) {
            alSourceUnqueueBuffers(source);
        }
        for (int queued = alGetSourcei(source, AL_BUFFERS_QUEUED); queued < BLOCKS; queued++) {
            int buffer = buffers[nextBuffer];
            nextBuffer = (nextBuffer + 1) % BLOCKS;
            alBufferData(buffer, AL_FORMAT_STEREO16, decode(playing), playing.rate());
            alSourceQueueBuffers(source, buffer);
        }
        if (alGetSourcei(source, AL_SOURCE_STATE) != AL_PLAYING) {
            alSourcePlay(source);
        }
    }

    private short[] decode(Track playing) {
        int count = Tracks.readRepeating(playing, block);
        return count == block.length ? block : Arrays.copyOf(block, count);
    }

    private void drop() {
        alSourceStop(source);
        alSourcei(source, AL_BUFFER, AL_NONE);
        if (track != null) {
            track.close();
            track = null;
        }
    }

    @Override
    public void close() {
        context.bind();
        drop();
        alDeleteSources(source);
        alDeleteBuffers(buffers);
    }
}
