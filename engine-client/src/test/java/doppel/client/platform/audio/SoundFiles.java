package doppel.client.platform.audio;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;

/** Small files laid out as their specifications say. */
public final class SoundFiles {
    private SoundFiles() {}

    /** A quarter of a second at 22,050 Hz and half of full scale: 440 Hz on the left, and silence on the right. */
    public static byte[] ogg() {
        try (InputStream file = SoundFiles.class.getResourceAsStream("left-440.ogg")) {
            return file.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static byte[] wav(int rate, int channels, int bits, byte[] samples) {
        ByteBuffer file = ByteBuffer.allocate(44 + samples.length).order(ByteOrder.LITTLE_ENDIAN);
        int frameBytes = channels * bits / 8;
        file.put("RIFF".getBytes(UTF_8))
                .putInt(36 + samples.length)
                .put("WAVEfmt ".getBytes(UTF_8))
                .putInt(16);
        file.putShort((short) 1).putShort((short) channels).putInt(rate).putInt(rate * frameBytes);
        file.putShort((short) frameBytes).putShort((short) bits);
        return file.put("data".getBytes(UTF_8))
                .putInt(samples.length)
                .put(samples)
                .array();
    }

    /** Two seconds long, in which a flute holds the A at 440 Hz for the first half second. */
    public static byte[] midi() {
        return HexFormat.of()
                .parseHex("4D546864000000060000000100" + "60" + "4D54726B00000010" + "00C049" + "0090457F" + "60804500"
                        + "8220FF2F00");
    }
}
