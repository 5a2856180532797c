package doppel.browser.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import doppel.common.DoppelException;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.stream.IntStream;
import javax.sound.midi.MidiEvent;
import javax.sound.midi.MidiSystem;
import javax.sound.midi.Sequence;
import javax.sound.midi.ShortMessage;
import org.junit.jupiter.api.Test;

class FmTrackTest {
    private static final int FLUTE = 73;
    private static final int CONCERT_A = 69;

    /** By the JDK's writer: a second of silence, and then a second of A at the far left. */
    private static byte[] song() throws Exception {
        Sequence sequence = new Sequence(Sequence.PPQ, 100);
        javax.sound.midi.Track track = sequence.createTrack();
        track.add(new MidiEvent(new ShortMessage(ShortMessage.PROGRAM_CHANGE, 0, FLUTE, 0), 0));
        track.add(new MidiEvent(new ShortMessage(ShortMessage.CONTROL_CHANGE, 0, 10, 0), 0));
        track.add(new MidiEvent(new ShortMessage(ShortMessage.NOTE_ON, 0, CONCERT_A, 127), 200));
        track.add(new MidiEvent(new ShortMessage(ShortMessage.NOTE_ON, 0, CONCERT_A, 0), 400));
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        MidiSystem.write(sequence, 1, file);
        return file.toByteArray();
    }

    @Test
    void aNoteHasItsTimePitchAndSide() throws Exception {
        FmTrack track = new FmTrack(song());
        short[] second = new short[2 * track.rate()];

        assertThat(track.read(second)).isEqualTo(second.length);
        assertThat(second).containsOnly(0);

        assertThat(track.read(second)).isEqualTo(second.length);
        long cycles = IntStream.range(1, track.rate())
                .filter(at -> second[2 * at - 2] < 0 && second[2 * at] >= 0)
                .count();
        assertThat(cycles).isCloseTo(440, within(3L));
        assertThat(IntStream.range(0, track.rate()).map(at -> second[2 * at + 1]))
                .containsOnly(0);
        assertThat(track.read(second)).isZero();
    }

    @Test
    void aFileThatIsCutShortIsRefused() throws Exception {
        byte[] whole = song();
        assertThatThrownBy(() -> new FmTrack(Arrays.copyOf(whole, whole.length - 5)))
                .isInstanceOf(DoppelException.class)
                .hasMessageContaining("cut short");
    }
}
