package doppel.client.doom.audio;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import javax.sound.midi.ShortMessage;

/** Writes a MIDI file of one track at a steady tempo. The JDK's writer is not there in a browser. */
final class MidiWriter {
    static final int DRUM_CHANNEL = 9;
    static final int VOLUME = 7;
    static final int PAN = 10;

    private static final int TEMPO = 0x51;
    private static final int END_OF_TRACK = 0x2F;
    private static final int MAX_DATA = 127;
    private static final int HEADERS_BYTES = 22;

    private static final int META = 0xFF;

    private record Event(long tick, int... bytes) {}

    private final int ticksPerBeat;
    private final List<Event> events = new ArrayList<>();

    MidiWriter(int beatsPerMinute, int ticksPerBeat) {
        this.ticksPerBeat = ticksPerBeat;
        int beatMicros = 60_000_000 / beatsPerMinute;
        events.add(new Event(0, META, TEMPO, 3, beatMicros >> 16, beatMicros >> 8, beatMicros));
    }

    /** Adds one of {@link ShortMessage}'s commands. Values over MIDI's range are taken as its highest. */
    void add(long tick, int command, int channel, int first, int second) {
        int[] message = {command | channel, Math.min(first, MAX_DATA), Math.min(second, MAX_DATA)};
        events.add(new Event(tick, command == ShortMessage.PROGRAM_CHANGE ? Arrays.copyOf(message, 2) : message));
    }

    byte[] finish(long tick) {
        events.sort(Comparator.comparingLong(Event::tick));
        events.add(new Event(Math.max(tick, events.get(events.size() - 1).tick()), META, END_OF_TRACK, 0));
        ByteArrayOutputStream track = new ByteArrayOutputStream();
        long last = 0;
        for (Event event : events) {
            writeDelay(event.tick() - last, 0, track);
            Arrays.stream(event.bytes()).forEach(track::write);
            last = event.tick();
        }
        ByteBuffer file = ByteBuffer.allocate(HEADERS_BYTES + track.size());
        // Format 0, with one track.
        file.put("MThd".getBytes(UTF_8)).putInt(6).putInt(1).putShort((short) ticksPerBeat);
        return file.put("MTrk".getBytes(UTF_8))
                .putInt(track.size())
                .put(track.toByteArray())
                .array();
    }

    /** Seven bits a byte, the highest first, with the top bit set in all but the last. */
    private static void writeDelay(long ticks, int more, ByteArrayOutputStream out) {
        if (ticks > MAX_DATA) {
            writeDelay(ticks >> 7, 0x80, out);
        }
        out.write((int) (ticks & MAX_DATA) | more);
    }
}
