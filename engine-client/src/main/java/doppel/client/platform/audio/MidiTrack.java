package doppel.client.platform.audio;

import doppel.common.DoppelException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.sound.midi.InvalidMidiDataException;
import javax.sound.midi.MidiSystem;
import org.jspecify.annotations.Nullable;

/** A MIDI file played by the JDK's synthesiser, which makes its own instruments where the system has no soundfont. */
final class MidiTrack implements Track {
    /** The synthesiser keeps every event in memory, at about a hundred times its size in the file. */
    private static final int MAX_BYTES = 2 << 20;

    private static final int CHUNK_HEADER_BYTES = 8;
    private static final double MIN_SECONDS = 1;

    /** The synthesiser looks for settings in Java's preferences, which would chatter about their folder on the console. */
    private static final Logger PREFERENCES_LOG = Logger.getLogger("java.util.prefs");

    static {
        PREFERENCES_LOG.setLevel(Level.SEVERE);
    }

    private final byte[] file;
    private final long length;
    private PcmStream stream;
    private long position;

    /** The pass before this one, whose last notes ring on over the repeat. */
    private @Nullable PcmStream fading;

    private short[] echo = {};

    MidiTrack(byte[] stored) {
        checkChunks(stored);
        file = RunningStatus.spelledOut(stored);
        double seconds = Math.max(MIN_SECONDS, seconds(file));
        stream = new PcmStream(file);
        length = 2 * Math.round(seconds * stream.rate());
    }

    /** The JDK would allocate whatever length a chunk claims. */
    private static void checkChunks(byte[] file) {
        if (file.length > MAX_BYTES) {
            throw new DoppelException("it is over the limit of " + MAX_BYTES + " bytes for MIDI");
        }
        ByteBuffer chunks = ByteBuffer.wrap(file);
        while (chunks.remaining() >= CHUNK_HEADER_BYTES) {
            boolean known = chunks.get(chunks.position()) == 'M' && chunks.get(chunks.position() + 1) == 'T';
            long size = Integer.toUnsignedLong((int) chunks.getLong());
            if (size > chunks.remaining()) {
                if (known) {
                    throw new DoppelException("it is cut short");
                }
                return;
            }
            chunks.position(chunks.position() + (int) size);
        }
    }

    private static double seconds(byte[] file) {
        try {
            return MidiSystem.getSequence(new ByteArrayInputStream(file)).getMicrosecondLength() / 1e6;
        } catch (InvalidMidiDataException | IOException | IndexOutOfBoundsException | ArithmeticException e) {
            throw new DoppelException("it is damaged", e);
        }
    }

    @Override
    public int rate() {
        return stream.rate();
    }

    @Override
    public int read(short[] samples) {
        int count = stream.read(samples, (int) Math.min(samples.length, length - position));
        position += count;
        if (fading != null) {
            mix(fading, samples, count);
        }
        return count;
    }

    private void mix(PcmStream earlier, short[] samples, int count) {
        if (echo.length < count) {
            echo = new short[count];
        }
        int ringing = earlier.read(echo, count);
        for (int index = 0; index < ringing; index++) {
            samples[index] = (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, samples[index] + echo[index]));
        }
        if (ringing < count) {
            fading = null;
        }
    }

    @Override
    public void rewind() {
        fading = position == length ? stream : null;
        stream = new PcmStream(file);
        position = 0;
    }
}
