package doppel.client.doom.audio;

import doppel.client.platform.audio.Clip;
import doppel.client.platform.audio.Tracks;
import doppel.common.DoppelException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Decodes a sound effect: Doom's own DMX format, WAV or Ogg Vorbis. */
final class SoundLump {
    private static final int DMX_FORMAT = 3;
    private static final int HEADER_BYTES = 8;

    /** DMX pads the samples at each end, and counts the padding among them. */
    private static final int PADDING = 16;

    private SoundLump() {}

    /** Whether it is too short to hold a sound, which is how a PWAD asks for silence. */
    static boolean isStub(byte[] lump) {
        ByteBuffer header = ByteBuffer.wrap(lump).order(ByteOrder.LITTLE_ENDIAN);
        return lump.length <= HEADER_BYTES + 2 * PADDING
                || (header.getShort(0) == DMX_FORMAT && Integer.toUnsignedLong(header.getInt(4)) <= 2 * PADDING);
    }

    static Clip decode(byte[] lump) {
        if (lump.length <= HEADER_BYTES) {
            throw new DoppelException("it is a stub of " + lump.length + " bytes");
        }
        ByteBuffer header = ByteBuffer.wrap(lump).order(ByteOrder.LITTLE_ENDIAN);
        if (header.getShort() != DMX_FORMAT) {
            return Clip.of(Tracks.openRecording(lump));
        }
        int rate = Short.toUnsignedInt(header.getShort());
        // Some editors write a count that includes the header, so the lump's own size has the last word.
        int stored = (int) Math.min(Integer.toUnsignedLong(header.getInt()), header.remaining());
        if (stored <= 2 * PADDING) {
            throw new DoppelException("it is a stub of " + stored + " samples");
        }
        Clip.checkLength(stored);
        short[] samples = new short[stored - 2 * PADDING];
        for (int index = 0; index < samples.length; index++) {
            samples[index] = (short) ((Byte.toUnsignedInt(lump[HEADER_BYTES + PADDING + index]) - 128) << Byte.SIZE);
        }
        return new Clip(samples, rate);
    }
}
