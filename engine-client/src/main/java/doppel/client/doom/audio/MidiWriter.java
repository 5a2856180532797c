package doppel.client.doom.audio;

import java.io.ByteArrayOutputStream;
import javax.sound.midi.InvalidMidiDataException;
import javax.sound.midi.MetaMessage;
import javax.sound.midi.MidiEvent;
import javax.sound.midi.MidiSystem;
import javax.sound.midi.Sequence;
import javax.sound.midi.ShortMessage;
import org.apache.commons.io.function.Uncheck;

/** Writes a MIDI file of one track at a steady tempo. */
final class MidiWriter {
    static final int DRUM_CHANNEL = 9;
    static final int VOLUME = 7;
    static final int PAN = 10;

    private static final int TEMPO = 0x51;
    private static final int END_OF_TRACK = 0x2F;
    private static final int MAX_DATA = 127;

    private final Sequence sequence;
    private final javax.sound.midi.Track track;

    MidiWriter(int beatsPerMinute, int ticksPerBeat) {
        try {
            sequence = new Sequence(Sequence.PPQ, ticksPerBeat);
        } catch (InvalidMidiDataException e) {
            throw new IllegalArgumentException(e);
        }
        track = sequence.createTrack();
        int beatMicros = 60_000_000 / beatsPerMinute;
        meta(0, TEMPO, (byte) (beatMicros >> 16), (byte) (beatMicros >> 8), (byte) beatMicros);
    }

    /** Adds one of {@link ShortMessage}'s commands. Values over MIDI's range are taken as its highest. */
    void add(long tick, int command, int channel, int first, int second) {
        try {
            ShortMessage message =
                    new ShortMessage(command, channel, Math.min(first, MAX_DATA), Math.min(second, MAX_DATA));
            track.add(new MidiEvent(message, tick));
        } catch (InvalidMidiDataException e) {
            throw new IllegalArgumentException(e);
        }
    }

    byte[] finish(long tick) {
        meta(tick, END_OF_TRACK);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        Uncheck.run(() -> MidiSystem.write(sequence, 0, file));
        return file.toByteArray();
    }

    private void meta(long tick, int type, byte... data) {
        try {
            track.add(new MidiEvent(new MetaMessage(type, data, data.length), tick));
        } catch (InvalidMidiDataException e) {
            throw new IllegalArgumentException(e);
        }
    }
}
