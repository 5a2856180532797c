package doppel.client.platform.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class SpeakersTest {
    @Test
    void withNoDeviceThereIsSilenceAndNoFailure() {
        try (Speakers speakers = DeviceSpeakers.openOrSilent("a device that no machine has")) {
            assertThat(speakers.isAudible()).isFalse();
            speakers.start(0, Capture.tone(440, 1));
            speakers.playMusic(() -> Tracks.open(SoundFiles.ogg()));
            assertThat(speakers.isBusy(0)).isFalse();
        }
    }

    @Test
    void musicRepeatsInStereoAtItsGainUntilStopped() {
        try (Loopback speakers = Loopback.open()) {
            speakers.setMusicGain(0.5f);
            speakers.playMusic(() -> Tracks.open(SoundFiles.ogg()));
            Capture late = Capture.of(speakers, 4).between(3, 4);
            assertThat(late.left()).isCloseTo(0.25 / Math.sqrt(2), within(0.02));
            assertThat(late.right()).isLessThan(late.left() / 10);
            speakers.stopMusic();
            assertThat(Capture.of(speakers, 0.4).between(0.2, 0.4).level()).isLessThan(0.001);
        }
    }

    @Test
    void musicThatFailsLeavesTheSpeakersWorking() {
        try (Loopback speakers = Loopback.open()) {
            speakers.playMusic(() -> Tracks.open(SoundFiles.wav(11_025, 1, 8, new byte[0])));
            assertThat(Capture.of(speakers, 0.1).level()).isLessThan(0.001);
            speakers.playMusic(() -> Tracks.open(SoundFiles.ogg()));
            assertThat(Capture.of(speakers, 0.1).level()).isGreaterThan(0.1);
        }
    }

    @Test
    void aDeviceOpensMusicOnAnotherThread() throws Exception {
        CompletableFuture<Thread> opener = new CompletableFuture<>();
        try (Speakers speakers = DeviceSpeakers.on(Loopback.openContext())) {
            speakers.playMusic(() -> {
                opener.complete(Thread.currentThread());
                return Tracks.open(SoundFiles.ogg());
            });
            assertThat(opener.get(30, TimeUnit.SECONDS)).isNotSameAs(Thread.currentThread());
        }
        assertThat(opener.get().isAlive()).isFalse();
    }

    @Test
    void twoLoopbacksAreIndependent() {
        try (Loopback loud = Loopback.open();
                Loopback quiet = Loopback.open()) {
            loud.start(0, Capture.tone(440, 1));
            assertThat(Capture.of(quiet, 0.1).level()).isLessThan(0.001);
            assertThat(Capture.of(loud, 0.1).level()).isGreaterThan(0.1);
        }
    }
}
