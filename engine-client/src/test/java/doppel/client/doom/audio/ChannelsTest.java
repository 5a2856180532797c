package doppel.client.doom.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import doppel.client.doom.audio.Origin.Spot;
import doppel.client.platform.audio.Capture;
import doppel.client.platform.audio.Clip;
import doppel.client.platform.audio.Loopback;
import doppel.client.platform.audio.Speakers;
import doppel.common.math.Angles;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChannelsTest {
    private final Loopback speakers = Loopback.open();
    private final SoundListener listener = new SoundListener();
    private final Channels channels = new Channels(speakers, listener);

    @AfterEach
    void close() {
        speakers.close();
    }

    @ParameterizedTest
    @CsvSource({"160, 1", "420, 0.75", "680, 0.5", "1096, 0.1", "1200, 0", "5000, 0"})
    void volumeFallsInAStraightLine(int distance, double share) {
        channels.play(tone(400, 5), new Spot(100, 0));
        channels.play(tone(700, 5), new Spot(distance, 0));
        Capture capture = listen();
        assertThat(capture.amplitudeAt(700) / capture.amplitudeAt(400)).isCloseTo(share, within(0.01));
    }

    @Test
    void aSoundChangesSidesAsTheListenerTurns() {
        channels.play(tone(400, 5), new Spot(0, 200));
        Capture facingEast = listen();
        assertThat(facingEast.right()).isBetween(facingEast.left() / 12, facingEast.left() / 3);
        listener.place(0, 0, Angles.DEGREES_180);
        Capture facingWest = listen();
        assertThat(facingWest.left()).isCloseTo(facingEast.right(), within(0.002));
        assertThat(facingWest.right()).isCloseTo(facingEast.left(), within(0.002));
    }

    @Test
    void aSourceMakesOneSoundAtATime() {
        channels.play(tone(400, 9), new Spot(50, 0));
        channels.play(tone(700, 1), new Spot(50, 0));
        channels.play(tone(1000, 1), new Spot(60, 0));
        assertThat(heard(400, 700, 1000)).containsExactly(700, 1000);
    }

    @Test
    void whenVoicesRunOutTheLeastSoundGivesWay() {
        channels.setVolume(0.2f);
        channels.play(tone(400, 2), new Spot(50, 0));
        for (int count = 2; count < Speakers.VOICES; count++) {
            channels.play(new SoundBank.Sound(new Clip(new short[44_100], 44_100), 5), new Spot(60, count));
        }
        channels.play(tone(700, 1), new Spot(70, 0));
        assertThat(heard(400, 700)).containsExactly(400);
        channels.play(tone(1000, 3), new Spot(80, 0));
        assertThat(heard(400, 1000)).containsExactly(1000);
        channels.play(tone(1300, 9), new Spot(900, 0));
        channels.playInMenu(tone(1600, 1));
        assertThat(heard(1000, 1300, 1600)).containsExactly(1000, 1600);
    }

    @Test
    void aPauseHoldsTheWorldButNotTheMenu() {
        channels.play(tone(400, 5), null);
        channels.setPaused(true);
        channels.playInMenu(tone(700, 5));
        assertThat(heard(400, 700)).containsExactly(700);
        Capture.of(speakers, 2);
        channels.setPaused(false);
        assertThat(heard(400, 700)).containsExactly(400);
        channels.silence();
        assertThat(heard(400)).isEmpty();
    }

    private static SoundBank.Sound tone(int hertz, int importance) {
        return new SoundBank.Sound(Capture.tone(hertz, 1), importance);
    }

    private Capture listen() {
        channels.update();
        return Capture.of(speakers, 0.2).between(0.1, 0.2);
    }

    private List<Integer> heard(Integer... pitches) {
        Capture capture = listen();
        return Stream.of(pitches)
                .filter(hertz -> capture.amplitudeAt(hertz) > 0.003)
                .toList();
    }
}
