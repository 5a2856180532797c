package doppel.client.doom.audio;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.sound.midi.ShortMessage;

/**
 * Turns a piece of the built-in music from its text into MIDI. The lines are:
 *
 * <ul>
 *   <li>{@code tempo BEATS_PER_MINUTE}, first;
 *   <li>{@code phrase NAME STEP...}, where a step is a sixteenth: notes such as {@code E2} or {@code E2+B2}, a drum's
 *       name, {@code -} to hold or {@code .} to rest, with {@code :4} after it to make it last four;
 *   <li>{@code part PROGRAM VOLUME PAN}, with a General MIDI program from 1, or {@code drums};
 *   <li>{@code play PHRASE...} for that part, where {@code riff+5*2} is the phrase five semitones up, twice.
 * </ul>
 */
final class Score {
    private static final int STEPS_PER_BEAT = 4;
    private static final int TICKS_PER_STEP = 24;
    private static final int ON_BEAT_VELOCITY = 112;
    private static final int OFF_BEAT_VELOCITY = 94;
    private static final String SEMITONES = "C D EF G A B";
    private static final Pattern PLAY = Pattern.compile("(\\w+)([+-]\\d+)?(?:\\*(\\d+))?");
    private static final Pattern SPACES = Pattern.compile("\\s+");
    private static final Pattern PLUS = Pattern.compile("\\+");
    private static final Map<String, Integer> DRUMS = Map.of(
            "kick", 36, "snare", 38, "hat", 42, "open", 46, "crash", 49, "ride", 51, "low", 41, "mid", 45, "high", 48);

    private final MidiWriter midi;
    private final Map<String, List<String>> phrases = new HashMap<>();
    private List<Integer> sounding = List.of();
    private int melodicParts;
    private int channel;
    private int step;
    private int length;

    private Score(int beatsPerMinute) {
        midi = new MidiWriter(beatsPerMinute, STEPS_PER_BEAT * TICKS_PER_STEP);
    }

    static byte[] toMidi(List<String> lines) {
        List<List<String>> statements = lines.stream()
                .map(line -> SPACES.splitAsStream(line.strip()).toList())
                .toList();
        Score score = new Score(Integer.parseInt(statements.get(0).get(1)));
        statements.subList(1, statements.size()).forEach(score::read);
        score.release();
        return score.midi.finish((long) score.length * TICKS_PER_STEP);
    }

    private void read(List<String> words) {
        switch (words.get(0)) {
            case "phrase" -> phrases.put(words.get(1), words.subList(2, words.size()));
            case "part" -> startPart(words.get(1), Integer.parseInt(words.get(2)), Integer.parseInt(words.get(3)));
            case "play" -> words.subList(1, words.size()).forEach(this::play);
            default -> throw new IllegalArgumentException("not a line of a score: " + words);
        }
    }

    private void startPart(String program, int volume, int pan) {
        release();
        step = 0;
        if (program.equals("drums")) {
            channel = MidiWriter.DRUM_CHANNEL;
        } else {
            channel = melodicParts++;
            midi.add(0, ShortMessage.PROGRAM_CHANGE, channel, Integer.parseInt(program) - 1, 0);
        }
        midi.add(0, ShortMessage.CONTROL_CHANGE, channel, MidiWriter.VOLUME, volume);
        midi.add(0, ShortMessage.CONTROL_CHANGE, channel, MidiWriter.PAN, pan);
    }

    private void play(String item) {
        Matcher parts = PLAY.matcher(item);
        List<String> phrase = parts.matches() ? phrases.get(parts.group(1)) : null;
        if (phrase == null) {
            throw new IllegalArgumentException("no such phrase: " + item);
        }
        int transposition = parts.group(2) == null ? 0 : Integer.parseInt(parts.group(2));
        for (int times = parts.group(3) == null ? 1 : Integer.parseInt(parts.group(3)); times > 0; times--) {
            phrase.forEach(word -> take(word, transposition));
        }
    }

    private void take(String word, int transposition) {
        int colon = word.indexOf(':');
        String notes = colon < 0 ? word : word.substring(0, colon);
        if (!notes.equals("-")) {
            release();
        }
        if (!notes.equals("-") && !notes.equals(".")) {
            sounding = PLUS.splitAsStream(notes)
                    .map(note -> key(note) + transposition)
                    .toList();
            send(ShortMessage.NOTE_ON, step % STEPS_PER_BEAT == 0 ? ON_BEAT_VELOCITY : OFF_BEAT_VELOCITY);
        }
        step += colon < 0 ? 1 : Integer.parseInt(word.substring(colon + 1));
        length = Math.max(length, step);
    }

    private void release() {
        send(ShortMessage.NOTE_OFF, 0);
        sounding = List.of();
    }

    private void send(int command, int velocity) {
        sounding.forEach(key -> midi.add((long) step * TICKS_PER_STEP, command, channel, key, velocity));
    }

    private static int key(String note) {
        Integer drum = DRUMS.get(note);
        if (drum != null) {
            return drum;
        }
        int accidental = note.charAt(1) == '#' ? 1 : note.charAt(1) == 'b' ? -1 : 0;
        int octave = Integer.parseInt(note.substring(accidental == 0 ? 1 : 2));
        return SEMITONES.length() * (octave + 1) + SEMITONES.indexOf(note.charAt(0)) + accidental;
    }
}
