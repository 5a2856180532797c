package doppel.browser.platform;

import doppel.common.DoppelException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The channel messages of a standard MIDI file, in the order of their times. */
record MidiFile(List<MidiFile.Message> messages, double seconds) {
    private static final int MAX_BYTES = 2 << 20;
    private static final int TRACK = 0x4D54726B; // MTrk
    private static final int SYSTEM = 0xF0;
    private static final int META = 0xFF;
    private static final int TEMPO = 0x51;
    private static final int END_OF_TRACK = 0x2F;
    private static final int USUAL_BEAT_MICROS = 500_000;

    record Message(double seconds, int status, int first, int second) {}

    private record Timed(long tick, int status, int first, int second) {}

    static MidiFile read(byte[] file) {
        if (file.length > MAX_BYTES) {
            throw new DoppelException("it is over the limit of " + MAX_BYTES + " bytes for MIDI");
        }
        try {
            ByteBuffer in = ByteBuffer.wrap(file);
            short division = in.getShort(12);
            List<Timed> events = new ArrayList<>();
            while (in.remaining() >= 2 * Integer.BYTES) {
                int type = in.getInt();
                int length = in.getInt();
                if (type == TRACK) {
                    readTrack(in.slice(in.position(), length), events);
                }
                in.position(in.position() + (length < 0 ? in.remaining() : Math.min(length, in.remaining())));
            }
            events.sort(Comparator.comparingLong(Timed::tick));
            return timed(events, division);
        } catch (BufferUnderflowException | IndexOutOfBoundsException | IllegalArgumentException e) {
            throw new DoppelException("it is damaged or cut short", e);
        }
    }

    private static void readTrack(ByteBuffer in, List<Timed> events) {
        long tick = 0;
        int running = 0;
        while (in.hasRemaining()) {
            tick += number(in);
            int status = in.get(in.position()) < 0 ? in.get() & 0xFF : running;
            if (status < SYSTEM) {
                running = status;
                boolean oneByte = status >= 0xC0 && status < 0xE0;
                events.add(new Timed(tick, status, in.get() & 0x7F, oneByte ? 0 : in.get() & 0x7F));
                continue;
            }
            int kind = status == META ? in.get() : 0;
            int length = number(in);
            if (kind == END_OF_TRACK) {
                events.add(new Timed(tick, META, kind, 0));
                return;
            } else if (kind == TEMPO) {
                events.add(new Timed(tick, META, kind, in.getInt(in.position() - 1) & 0xFFFFFF));
            }
            in.position(in.position() + length);
        }
    }

    /** Seven bits a byte, for as long as the top bit is set. */
    private static int number(ByteBuffer in) {
        int value = 0;
        for (byte part = -1; part < 0; ) {
            part = in.get();
            value = (value << 7 | (part & 0x7F)) & 0xFFFFFFF;
        }
        return value;
    }

    /** @param division ticks a beat; or, if negative, frames a second and ticks a frame */
    private static MidiFile timed(List<Timed> events, short division) {
        double tickSeconds = division < 0
                ? 1.0 / Math.max(1, -(division >> 8) * (division & 0xFF))
                : USUAL_BEAT_MICROS / 1e6 / Math.max(1, division);
        List<Message> messages = new ArrayList<>();
        double seconds = 0;
        long tick = 0;
        for (Timed event : events) {
            seconds += (event.tick() - tick) * tickSeconds;
            tick = event.tick();
            if (event.status() != META) {
                messages.add(new Message(seconds, event.status(), event.first(), event.second()));
            } else if (event.first() == TEMPO && division > 0) {
                tickSeconds = event.second() / 1e6 / division;
            }
        }
        return new MidiFile(messages, seconds);
    }
}
