package doppel.client.doom.audio;

import doppel.common.DoppelException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import javax.sound.midi.ShortMessage;

/** Translates MUS, the compact MIDI of id's games, into MIDI. */
final class Mus {
    static final String MAGIC = "MUS\u001A";

    private static final int HEADER_BYTES = 16;
    private static final int SCORE_OFFSET_AT = 6;

    /** Sixteen times what the header can describe, since some long scores overflow it. */
    private static final int MAX_BYTES = 1 << 20;

    private static final int TICKS_PER_SECOND = 140;
    private static final int MAX_TICKS = 3600 * TICKS_PER_SECOND;
    private static final int DRUM_CHANNEL = 15;
    private static final int FLAG = 0x80;

    /** MIDI's controller for each of MUS's. Number 0 changes the instrument instead, and from 10 on they take no value. */
    private static final int[] CONTROLLERS = {-1, 0, 1, 7, 10, 11, 91, 93, 64, 67, 120, 123, 126, 127, 121};

    private static final int BANK_SELECT = 1;

    private enum Kind {
        RELEASE,
        PLAY,
        BEND,
        SYSTEM,
        CONTROL,
        BAR,
        END,
        UNUSED
    }

    private static final List<Kind> KINDS = List.of(Kind.values());

    private final ByteBuffer score;
    private final MidiWriter midi = new MidiWriter(60, TICKS_PER_SECOND);
    private final int[] velocities = new int[DRUM_CHANNEL + 1];
    private long tick;

    private Mus(ByteBuffer score) {
        this.score = score;
        Arrays.fill(velocities, 127);
    }

    static byte[] toMidi(byte[] lump) {
        if (lump.length > MAX_BYTES) {
            throw new DoppelException("it is over the limit of " + MAX_BYTES + " bytes for MUS");
        }
        ByteBuffer score = ByteBuffer.wrap(lump).order(ByteOrder.LITTLE_ENDIAN);
        int start = lump.length < HEADER_BYTES ? lump.length : Short.toUnsignedInt(score.getShort(SCORE_OFFSET_AT));
        if (start >= lump.length) {
            throw new DoppelException("it has no score");
        }
        try {
            return new Mus(score.position(start)).translate();
        } catch (BufferUnderflowException e) {
            throw new DoppelException("it is cut short", e);
        }
    }

    private byte[] translate() {
        while (true) {
            int event = next();
            Kind kind = KINDS.get((event >> 4) & 7);
            if (kind == Kind.END) {
                return midi.finish(tick);
            }
            translate(kind, event & 0xF);
            if (event >= FLAG) {
                advance();
            }
        }
    }

    private void translate(Kind kind, int voice) {
        int channel =
                voice == DRUM_CHANNEL ? MidiWriter.DRUM_CHANNEL : voice < MidiWriter.DRUM_CHANNEL ? voice : voice + 1;
        switch (kind) {
            case RELEASE -> midi.add(tick, ShortMessage.NOTE_OFF, channel, next() % FLAG, 0);
            case PLAY -> {
                int note = next();
                if (note >= FLAG) {
                    velocities[channel] = next();
                }
                midi.add(tick, ShortMessage.NOTE_ON, channel, note % FLAG, velocities[channel]);
            }
            case BEND -> {
                int bend = next() << 6;
                midi.add(tick, ShortMessage.PITCH_BEND, channel, bend & 0x7F, bend >> 7);
            }
            case SYSTEM -> control(channel, next(), 0);
            case CONTROL -> control(channel, next(), next());
            case UNUSED -> next();
            case BAR, END -> {}
        }
    }

    private void control(int channel, int controller, int value) {
        if (controller == 0) {
            midi.add(tick, ShortMessage.PROGRAM_CHANGE, channel, value, 0);
        } else if (controller != BANK_SELECT && controller < CONTROLLERS.length) {
            // Doom's driver has one bank, so a score that names another still expects General MIDI.
            midi.add(tick, ShortMessage.CONTROL_CHANGE, channel, CONTROLLERS[controller], value);
        }
    }

    private void advance() {
        long delay = 0;
        int part;
        do {
            part = next();
            delay = delay * FLAG + part % FLAG;
            if (tick + delay > MAX_TICKS) {
                throw new DoppelException("it is longer than the limit of an hour");
            }
        } while (part >= FLAG);
        tick += delay;
    }

    private int next() {
        return Byte.toUnsignedInt(score.get());
    }
}
