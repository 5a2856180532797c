package doppel.browser.platform;

import doppel.client.platform.audio.Clip;
import doppel.client.platform.audio.Track;
import doppel.common.DoppelException;
import java.util.Arrays;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.typedarrays.Int8Array;
import org.teavm.jso.webaudio.AudioBuffer;

/** A recording in any format that the browser plays. The browser decodes it in its own time, and it is silent till then. */
public final class DecodedTrack implements Track {
    private static final IdentityHashMap<Clip, DecodedTrack> BY_PLACEHOLDER = new IdentityHashMap<>();

    private final JSPromise<@Nullable AudioBuffer> decoding;
    private @Nullable AudioBuffer sound;
    private boolean failed;
    private int position;

    public DecodedTrack(byte[] file, PageHost page) {
        decoding = page.decodeSound(Int8Array.copyFromJavaArray(file));
        decoding.then(decoded -> {
            sound = decoded;
            failed = decoded == null;
            return null;
        });
    }

    /** A clip with no sound of its own, for which the speakers play this. A frame cannot wait for its samples. */
    public Clip placeholder() {
        Clip clip = new Clip(new short[1], rate());
        BY_PLACEHOLDER.put(clip, this);
        return clip;
    }

    static @Nullable JSPromise<@Nullable AudioBuffer> behind(Clip clip) {
        DecodedTrack track = BY_PLACEHOLDER.get(clip);
        return track == null ? null : track.decoding;
    }

    /** The browser brings every sound to the rate that it plays at. */
    @Override
    public int rate() {
        return FmTrack.RATE;
    }

    @Override
    public int read(short[] samples) {
        AudioBuffer decoded = sound;
        if (failed) {
            throw new DoppelException("it is damaged, or in no format that this browser plays");
        } else if (decoded == null) {
            Arrays.fill(samples, (short) 0);
            return samples.length;
        }
        int count = Math.min(samples.length / 2, decoded.getLength() - position);
        for (int channel = 0; channel < 2; channel++) {
            Float32Array part = new Float32Array(count);
            decoded.copyFromChannel(part, Math.min(channel, decoded.getNumberOfChannels() - 1), position);
            float[] values = part.copyToJavaArray();
            for (int at = 0; at < count; at++) {
                samples[2 * at + channel] = (short) (Math.max(-1, Math.min(1, values[at])) * Short.MAX_VALUE);
            }
        }
        position += count;
        return 2 * count;
    }

    @Override
    public void rewind() {
        position = 0;
    }
}
