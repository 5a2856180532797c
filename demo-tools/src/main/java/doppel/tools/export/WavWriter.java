package doppel.tools.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;

/** Writes 16-bit stereo sound of a length that is not known in advance. */
final class WavWriter implements Closeable {
    private static final int HEADER_BYTES = 44;
    private static final short PCM = 1;
    private static final short CHANNELS = 2;
    private static final short BYTES_PER_SAMPLE = CHANNELS * Short.BYTES;

    /** Readers take this for "up to the end of the file", which serves past the format's 4 GiB. */
    private static final long UNKNOWN_SIZE = 0xFFFF_FFFFL;

    private final RandomAccessFile file;
    private final int samplesPerSecond;

    WavWriter(Path path, int samplesPerSecond) throws IOException {
        this.file = new RandomAccessFile(path.toFile(), "rw");
        this.samplesPerSecond = samplesPerSecond;
        file.setLength(0);
        file.write(header(UNKNOWN_SIZE));
    }

    void write(short[] samples) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(samples.length * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asShortBuffer().put(samples);
        file.write(bytes.array());
    }

    private byte[] header(long dataBytes) {
        return ByteBuffer.allocate(HEADER_BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put("RIFF".getBytes(UTF_8))
                .putInt((int) Math.min(UNKNOWN_SIZE, dataBytes + HEADER_BYTES - 8))
                .put("WAVEfmt ".getBytes(UTF_8))
                .putInt(16)
                .putShort(PCM)
                .putShort(CHANNELS)
                .putInt(samplesPerSecond)
                .putInt(samplesPerSecond * BYTES_PER_SAMPLE)
                .putShort(BYTES_PER_SAMPLE)
                .putShort((short) Short.SIZE)
                .put("data".getBytes(UTF_8))
                .putInt((int) Math.min(UNKNOWN_SIZE, dataBytes))
                .array();
    }

    @Override
    public void close() throws IOException {
        if (file.getChannel().isOpen()) {
            try (file) {
                file.seek(0);
                file.write(header(file.length() - HEADER_BYTES));
            }
        }
    }
}
