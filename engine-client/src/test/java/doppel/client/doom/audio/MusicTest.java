package doppel.client.doom.audio;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.platform.audio.Capture;
import doppel.client.platform.audio.Damage;
import doppel.client.platform.audio.Loopback;
import doppel.client.platform.audio.SoundFiles;
import doppel.common.text.BundledText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.sound.midi.InvalidMidiDataException;
import javax.sound.midi.MidiEvent;
import javax.sound.midi.MidiSystem;
import javax.sound.midi.Sequence;
import javax.sound.midi.ShortMessage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MusicTest {
    /** An instrument, a volume, a note, a drum, a bend, the note again at its last velocity; 280 ticks in all. */
    private static final byte[] MUS = HexFormat.of()
            .parseHex("4D55531A" + "1B001000" + "0100000000000000" + "400049" + "400364" + "10C550" + "9FA47F" + "46"
                    + "0045" + "29C0" + "9045" + "8152" + "300B" + "60");

    private final List<String> warnings = new ArrayList<>();

    @Test
    void translatesMus() throws Exception {
        Sequence midi = read(Mus.toMidi(MUS));
        assertThat(midi.getMicrosecondLength()).isEqualTo(2_000_000);
        assertThat(messages(midi))
                .containsExactly(
                        "0 c049",
                        "0 b00764",
                        "0 904550",
                        "0 99247f",
                        "70 804500",
                        "70 ea0060",
                        "70 904550",
                        "280 b07b00");
    }

    @Test
    void survivesDamagedMus() {
        Damage.assertIsSurvived(MUS, 1000, Mus::toMidi);
    }

    @Test
    void writesAScore() throws Exception {
        Sequence midi =
                read(Score.toMidi(List.of("tempo 60", "phrase a A4:2 - . C#4+Eb4:4", "part 74 100 64", "play a+12")));
        assertThat(midi.getMicrosecondLength()).isEqualTo(2_000_000);
        assertThat(messages(midi))
                .containsExactly(
                        "0 c049",
                        "0 b00764",
                        "0 b00a40",
                        "0 905170",
                        "72 805100",
                        "96 904970",
                        "96 904b70",
                        "192 804900",
                        "192 804b00");
    }

    @ParameterizedTest
    @CsvSource({"pressure-hull, 48", "cold-relay, 32", "second-self, 16"})
    void everyPartOfABuiltInPieceFillsItsBars(String piece, int bars) throws Exception {
        List<String> lines = BundledText.lines(Jukebox.class, piece + ".score");
        List<String> phrases =
                lines.stream().filter(line -> line.matches("(tempo|phrase) .*")).toList();
        for (String part : String.join("\n", lines)
                .substring(String.join("\n", lines).indexOf("part "))
                .split("(?=part )", -1)) {
            Sequence midi = read(
                    Score.toMidi(Stream.concat(phrases.stream(), part.lines()).toList()));
            assertThat(midi.getTickLength()).as(part).isEqualTo(4L * bars * midi.getResolution());
        }
    }

    @Test
    void playsMus() {
        Capture capture = play(MUS).between(0.2, 0.4);
        assertThat(capture.amplitudeAt(440)).isGreaterThan(0.003);
        assertThat(warnings).isEmpty();
    }

    @Test
    void aFanfareDoesNotGoRound() {
        try (Loopback speakers = Loopback.open()) {
            new Jukebox(speakers, name -> Optional.of(SoundFiles.ogg()), warnings::add)
                    .playOnce("D_INTRO", Jukebox.CALM_PIECE);
            Capture capture = Capture.of(speakers, 2);
            assertThat(capture.between(0, 0.2).level()).isGreaterThan(0.1);
            assertThat(capture.between(0.4, 2).level()).isLessThan(0.001);
        }
    }

    @Test
    void damagedMusicHasAStandInAndOneWarning() {
        assertThat(play(Arrays.copyOf(MUS, 20)).level()).isGreaterThan(0.01);
        assertThat(warnings).containsExactly("Music D_RUNNIN has a stand-in: it is cut short");
    }

    private Capture play(byte[] lump) {
        try (Loopback speakers = Loopback.open()) {
            Jukebox jukebox = new Jukebox(speakers, name -> Optional.of(lump), warnings::add);
            jukebox.repeat("D_RUNNIN", Jukebox.pieceFor("MAP01"));
            Capture.of(speakers, 0.01);
            jukebox.stop();
            jukebox.repeat("D_RUNNIN", Jukebox.pieceFor("MAP01"));
            return Capture.of(speakers, 1);
        }
    }

    private static Sequence read(byte[] midi) throws InvalidMidiDataException, IOException {
        return MidiSystem.getSequence(new ByteArrayInputStream(midi));
    }

    private static List<String> messages(Sequence midi) {
        return IntStream.range(0, midi.getTracks()[0].size())
                .mapToObj(midi.getTracks()[0]::get)
                .filter(event -> event.getMessage() instanceof ShortMessage)
                .map(MusicTest::describe)
                .toList();
    }

    private static String describe(MidiEvent event) {
        return event.getTick() + " "
                + HexFormat.of().formatHex(event.getMessage().getMessage());
    }
}
