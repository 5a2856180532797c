package doppel.client.platform.audio;

import doppel.common.DoppelException;
import java.nio.ByteBuffer;
import org.lwjgl.stb.STBVorbis;
import org.lwjgl.stb.STBVorbisAlloc;
import org.lwjgl.stb.STBVorbisInfo;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** An Ogg Vorbis file, decoded by stb. */
final class VorbisTrack implements Track {
    /** All the memory that the decoder may use, whatever the headers ask for. Ordinary files need a tenth of it. */
    private static final int WORKSPACE_BYTES = 4 << 20;

    private final ByteBuffer file;
    private final ByteBuffer workspace;
    private final int rate;
    private long decoder;

    VorbisTrack(byte[] bytes) {
        int length = OggPages.soundLength(bytes);
        file = MemoryUtil.memAlloc(length).put(0, bytes, 0, length);
        workspace = MemoryUtil.memCalloc(WORKSPACE_BYTES);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            STBVorbisAlloc memory = STBVorbisAlloc.malloc(stack).alloc_buffer(workspace);
            decoder = STBVorbis.stb_vorbis_open_memory(file, stack.mallocInt(1), memory);
            if (decoder == 0) {
                throw new DoppelException("it is damaged, or is Ogg with something other than Vorbis in it");
            }
            rate = STBVorbis.stb_vorbis_get_info(decoder, STBVorbisInfo.malloc(stack))
                    .sample_rate();
            Clip.checkRate(rate);
        } catch (DoppelException e) {
            close();
            throw e;
        }
    }

    @Override
    public int rate() {
        return rate;
    }

    @Override
    public int read(short[] samples) {
        return 2 * STBVorbis.stb_vorbis_get_samples_short_interleaved(decoder, 2, samples);
    }

    @Override
    public void rewind() {
        STBVorbis.stb_vorbis_seek_start(decoder);
    }

    @Override
    public void close() {
        if (decoder != 0) {
            STBVorbis.stb_vorbis_close(decoder);
        }
        MemoryUtil.memFree(workspace);
        MemoryUtil.memFree(file);
    }
}
