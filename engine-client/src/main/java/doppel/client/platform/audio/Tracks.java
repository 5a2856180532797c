package doppel.client.platform.audio;

import doppel.common.DoppelException;
import java.nio.charset.StandardCharsets;

/** Opens sound files by their content. */
public final class Tracks {
    public static final int MAX_BYTES = 128 << 20;

    private Tracks() {}

    /** Opens Ogg Vorbis, WAV or MIDI, and refuses anything else with a {@code DoppelException}. */
    public static Track open(byte[] file) {
        return startsWith(file, "MThd") ? new MidiTrack(file) : openRecording(file);
    }

    /** Opens Ogg Vorbis or WAV. */
    public static Track openRecording(byte[] file) {
        if (startsWith(file, "OggS")) {
            return new VorbisTrack(file);
        }
        if (startsWith(file, "RIFF")) {
            return new PcmStream(file);
        }
        throw new DoppelException("it is in no known sound format");
    }

    /** Reads as {@link Track#read} does, but goes round at the end. */
    public static int readRepeating(Track track, short[] samples) {
        int count = track.read(samples);
        if (count == 0) {
            track.rewind();
            count = track.read(samples);
        }
        if (count == 0) {
            throw new DoppelException("it has no samples");
        }
        return count;
    }

    public static boolean startsWith(byte[] file, String magic) {
        return file.length >= magic.length()
                && magic.equals(new String(file, 0, magic.length(), StandardCharsets.ISO_8859_1));
    }
}
