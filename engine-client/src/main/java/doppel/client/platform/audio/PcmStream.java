package doppel.client.platform.audio;

import doppel.common.DoppelException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** A file that the JDK decodes, as 16-bit stereo: WAV of whole or floating-point samples, or one pass over MIDI. */
final class PcmStream implements Track {
    private static final int MAX_CHANNELS = 2;
    private static final int MAX_FRAME_BYTES = 16;

    private final byte[] file;
    private AudioInputStream stream;
    private byte[] bytes = {};

    PcmStream(byte[] file) {
        this.file = file;
        stream = open(file);
    }

    private static AudioInputStream open(byte[] file) {
        try {
            AudioInputStream stored = AudioSystem.getAudioInputStream(new ByteArrayInputStream(file));
            AudioFormat format = stored.getFormat();
            int rate = (int) format.getSampleRate();
            Clip.checkRate(rate);
            // The converters size their buffers by these, which are the header's word.
            if (format.getChannels() > MAX_CHANNELS || format.getFrameSize() > MAX_FRAME_BYTES) {
                throw new DoppelException("it is neither mono nor stereo of at most 64 bits");
            }
            return AudioSystem.getAudioInputStream(new AudioFormat(rate, Short.SIZE, 2, true, false), stored);
        } catch (UnsupportedAudioFileException | IOException | IllegalArgumentException e) {
            throw new DoppelException("it is damaged, or compressed in a way that cannot be read", e);
        }
    }

    @Override
    public int rate() {
        return (int) stream.getFormat().getSampleRate();
    }

    @Override
    public void rewind() {
        stream = open(file);
    }

    @Override
    public int read(short[] samples) {
        return read(samples, samples.length);
    }

    /** Reads up to {@code count} samples, and fewer only at the end. */
    int read(short[] samples, int count) {
        if (bytes.length < count * Short.BYTES) {
            bytes = new byte[count * Short.BYTES];
        }
        try {
            int read = stream.readNBytes(bytes, 0, count * Short.BYTES) / Short.BYTES;
            ByteBuffer.wrap(bytes)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asShortBuffer()
                    .get(samples, 0, read);
            return read;
        } catch (IOException | IndexOutOfBoundsException e) {
            // The synthesiser indexes its tables with what a MIDI message says.
            throw new DoppelException("it is damaged", e);
        }
    }
}
