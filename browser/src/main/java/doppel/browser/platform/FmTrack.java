package doppel.browser.platform;

import doppel.client.platform.audio.Track;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.sound.midi.ShortMessage;

/** A MIDI file played by frequency modulation, as sound cards once did. A browser has no synthesiser of its own. */
public final class FmTrack implements Track {
    static final int RATE = 44_100;

    private static final int MAX_VOICES = 32;
    private static final int DRUMS = 9;
    /** Messages and envelopes move on in steps of this many samples, which is 1.5 ms. */
    private static final int STEP_SAMPLES = 128;

    private static final double GAIN = 0.25;
    private static final double BEND_SEMITONES = 2;
    private static final int VOLUME = 7;
    private static final int PAN = 10;
    private static final int EXPRESSION = 11;
    /** This and each controller after it, but for the one that resets the others, ends a channel's notes. */
    private static final int ALL_SOUND_OFF = 120;

    private static final int RESET_CONTROLLERS = 121;

    private static final class Part {
        int program;
        double volume = 100 / 127.0;
        double expression = 1;
        double pan = 0.5;
        double bend;
    }

    private final MidiFile song;
    private final long length;
    private final Part[] parts = new Part[16];
    private final List<FmVoice> voices = new ArrayList<>();
    private final float[] mix = new float[STEP_SAMPLES];
    private int nextMessage;
    private long position;

    public FmTrack(byte[] file) {
        song = MidiFile.read(file);
        length = 2 * (long) (Math.max(1, song.seconds()) * RATE);
        rewind();
    }

    @Override
    public int rate() {
        return RATE;
    }

    @Override
    public int read(short[] samples) {
        int count = (int) Math.min(samples.length, length - position);
        for (int start = 0; start < count; start += STEP_SAMPLES) {
            int end = Math.min(STEP_SAMPLES, count - start);
            while (nextMessage < song.messages().size()
                    && song.messages().get(nextMessage).seconds() * RATE * 2 <= position) {
                obey(song.messages().get(nextMessage++));
            }
            mixStep(end);
            for (int at = 0; at < end; at++) {
                // Loud passages are rounded off rather than clipped.
                samples[start + at] = (short) (mix[at] / Math.sqrt(1 + mix[at] * mix[at]) * Short.MAX_VALUE);
            }
            position += end;
        }
        return count;
    }

    private void mixStep(int end) {
        Arrays.fill(mix, 0);
        for (FmVoice voice : voices) {
            Part part = parts[voice.channel];
            double gain = GAIN * Math.pow(part.volume * part.expression, 2);
            voice.addTo(mix, end, part.bend, gain * Math.sqrt(1 - part.pan), gain * Math.sqrt(part.pan));
        }
        voices.removeIf(FmVoice::isOver);
    }

    private void obey(MidiFile.Message message) {
        int channel = message.status() & 0x0F;
        Part part = parts[channel];
        switch (message.status() & 0xF0) {
            case ShortMessage.NOTE_OFF -> release(channel, message.first());
            case ShortMessage.NOTE_ON -> strike(channel, message.first(), message.second());
            case ShortMessage.CONTROL_CHANGE -> control(channel, message.first(), message.second() / 127.0);
            case ShortMessage.PROGRAM_CHANGE -> part.program = message.first();
            case ShortMessage.PITCH_BEND ->
                part.bend = BEND_SEMITONES * ((message.second() << 7 | message.first()) / 8192.0 - 1);
            default -> {}
        }
    }

    private void strike(int channel, int key, int velocity) {
        release(channel, key);
        if (velocity > 0) {
            if (voices.size() == MAX_VOICES) {
                voices.remove(0);
            }
            voices.add(new FmVoice(
                    channel,
                    key,
                    velocity,
                    channel == DRUMS ? FmTimbre.ofDrum(key) : FmTimbre.ofProgram(parts[channel].program)));
        }
    }

    private void release(int channel, int key) {
        voices.stream()
                .filter(voice -> voice.channel == channel && voice.key == key)
                .forEach(FmVoice::release);
    }

    private void control(int channel, int controller, double value) {
        switch (controller) {
            case VOLUME -> parts[channel].volume = value;
            case PAN -> parts[channel].pan = value;
            case EXPRESSION -> parts[channel].expression = value;
            case RESET_CONTROLLERS -> {
                parts[channel].expression = 1;
                parts[channel].bend = 0;
            }
            default -> {
                if (controller >= ALL_SOUND_OFF) {
                    voices.stream().filter(voice -> voice.channel == channel).forEach(FmVoice::release);
                }
            }
        }
    }

    @Override
    public void rewind() {
        voices.forEach(FmVoice::release);
        Arrays.setAll(parts, channel -> new Part());
        nextMessage = 0;
        position = 0;
    }
}
