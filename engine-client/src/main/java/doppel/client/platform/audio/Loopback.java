package doppel.client.platform.audio;

import doppel.common.DoppelException;
import java.nio.ShortBuffer;
import org.lwjgl.openal.ALC10;
import org.lwjgl.openal.SOFTLoopback;
import org.lwjgl.system.MemoryStack;

/** Speakers that mix into memory and need no device. Their time passes only in {@link #render}, at the caller's pace. */
public final class Loopback extends AlSpeakers {
    /** Samples a second in each channel: a whole number for each of 35, 30 or 60 frames a second. */
    public static final int RATE = 44_100;

    private static final int BLOCK_SAMPLES = 4096;

    private Loopback() {
        super(openContext());
    }

    public static Loopback open() {
        return new Loopback();
    }

    static AlContext openContext() {
        try {
            return new AlContext(
                    SOFTLoopback.alcLoopbackOpenDeviceSOFT((CharSequence) null),
                    SOFTLoopback.ALC_FORMAT_CHANNELS_SOFT,
                    SOFTLoopback.ALC_STEREO_SOFT,
                    SOFTLoopback.ALC_FORMAT_TYPE_SOFT,
                    SOFTLoopback.ALC_SHORT_SOFT,
                    ALC10.ALC_FREQUENCY,
                    RATE);
        } catch (IllegalStateException | LinkageError e) {
            throw new DoppelException("cannot load OpenAL to mix sound: " + e.getMessage(), e);
        }
    }

    /** Fills the array with the next samples of the mix, left and right in turn. */
    public void render(short[] samples) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            ShortBuffer block = stack.mallocShort(BLOCK_SAMPLES);
            for (int done = 0; done < samples.length; done += BLOCK_SAMPLES) {
                int count = Math.min(BLOCK_SAMPLES, samples.length - done);
                music.refill();
                SOFTLoopback.alcRenderSamplesSOFT(context.device(), block, count / 2);
                block.get(0, samples, done, count);
            }
        }
    }
}
