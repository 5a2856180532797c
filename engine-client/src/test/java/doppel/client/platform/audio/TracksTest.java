package doppel.client.platform.audio;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class TracksTest {
    @Test
    void decodesVorbisAndRewinds() {
        try (Track track = Tracks.open(SoundFiles.ogg())) {
            Capture first = Capture.of(track, 1);
            assertThat(first.rate()).isEqualTo(22_050);
            assertThat(first.seconds()).isCloseTo(0.25, within(0.001));
            assertThat(first.amplitudeAt(440)).isCloseTo(0.25, within(0.02));
            assertThat(first.right()).isLessThan(first.left() / 10);
            track.rewind();
            assertThat(Capture.of(track, 1).samples()).isEqualTo(first.samples());
        }
    }

    @Test
    void ignoresATrailerAfterVorbis() {
        byte[] ogg = SoundFiles.ogg();
        assertThat(Clip.of(Tracks.open(Arrays.copyOf(ogg, ogg.length + 128))).seconds())
                .isCloseTo(0.25, within(0.001));
    }

    @Test
    void decodesWavOfEitherWidth() {
        Clip narrow = Clip.of(Tracks.open(SoundFiles.wav(11_025, 1, 8, new byte[] {(byte) 128, 0, 64})));
        assertThat(narrow.rate()).isEqualTo(11_025);
        assertThat(narrow.samples()[0]).isZero();
        assertThat(narrow.samples()[1]).isEqualTo(Short.MIN_VALUE);
        assertThat(narrow.samples()[2]).isEqualTo((short) -16_384);
        Clip stereo = Clip.of(Tracks.open(SoundFiles.wav(48_000, 2, 16, new byte[] {0, 0x10, 0, 0x30})));
        assertThat(stereo.samples()).containsExactly(0x2000);
    }

    @Test
    void playsMidiAtItsPitchAndForItsLength() {
        try (Track track = Tracks.open(SoundFiles.midi())) {
            Capture capture = Capture.of(track, 10);
            assertThat(capture.seconds()).isCloseTo(2, within(0.001));
            Capture note = capture.between(0.2, 0.3);
            assertThat(note.amplitudeAt(440)).isGreaterThan(10 * note.amplitudeAt(370));
            assertThat(capture.between(1.8, 2).level()).isLessThan(note.level() / 10);
        }
    }

    @Test
    void refusesAMidiTrackThatClaimsMoreThanThereIs() {
        byte[] midi = SoundFiles.midi();
        midi[18] = 0x70;
        assertThatThrownBy(() -> Tracks.open(midi)).hasMessage("it is cut short");
    }

    @Test
    void refusesAnUnknownFormat() {
        assertThatThrownBy(() -> Tracks.open("ID3".getBytes(UTF_8))).hasMessage("it is in no known sound format");
    }

    @Test
    void survivesDamagedWav() {
        Damage.assertIsSurvived(SoundFiles.wav(11_025, 1, 16, new byte[64]), 1500, TracksTest::decode);
    }

    @Test
    void survivesDamagedMidi() {
        Damage.assertIsSurvived(SoundFiles.midi(), 80, TracksTest::decode);
    }

    @Test
    void survivesDamagedVorbis() {
        Damage.assertIsSurvived(SoundFiles.ogg(), 200, TracksTest::decode);
    }

    @Test
    void refusesVorbisCommentsThatClaimMoreThanThereIs() {
        byte[] ogg = SoundFiles.ogg();
        String text = new String(ogg, StandardCharsets.ISO_8859_1);
        int page = text.indexOf("OggS", 1);
        ByteBuffer numbers = ByteBuffer.wrap(ogg).order(ByteOrder.LITTLE_ENDIAN);
        numbers.putInt(text.indexOf("\3vorbis") + 7, Integer.MAX_VALUE);
        numbers.putInt(page + 22, OggPages.checksum(ogg, page, text.indexOf("OggS", page + 1)));
        assertThatThrownBy(() -> Tracks.open(ogg)).hasMessage("its Ogg headers are damaged");
    }

    private static void decode(byte[] file) {
        try (Track track = Tracks.open(file)) {
            Capture.of(track, 0.1);
        }
    }
}
