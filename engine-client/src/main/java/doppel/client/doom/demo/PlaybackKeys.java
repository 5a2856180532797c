package doppel.client.doom.demo;

import doppel.client.doom.settings.KeyAction;
import doppel.client.playback.DemoPlayer;
import doppel.client.playback.Playback;
import doppel.common.archive.DemoIndex.Mark;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The keys that move through a demo: pause, speed, seeks, steps and marks. */
final class PlaybackKeys {
    private static final double[] SPEEDS = {DemoPlayer.MIN_SPEED, 0.25, 0.5, 1, 2, 4, 8, DemoPlayer.MAX_SPEED};
    private static final int SEEK_SECONDS = 10;

    /** A jump to a mark lands this long before it, to show what led there. */
    private static final int LEAD_IN_SECONDS = 3;

    private final Playback demo;
    private final int second;

    PlaybackKeys(Playback demo) {
        this.demo = demo;
        second = demo.mirror().world().schema().ticsPerSecond();
    }

    void perform(KeyAction action, boolean repeat) {
        int now = (int) demo.time();
        switch (action) {
            case DEMO_PAUSE -> {
                if (!repeat) {
                    togglePause();
                }
            }
            case DEMO_BACK -> seek(now - SEEK_SECONDS * second);
            case DEMO_FORWARD -> seek(now + SEEK_SECONDS * second);
            case DEMO_STEP_BACK -> demo.step(-1);
            case DEMO_STEP -> demo.step(1);
            case DEMO_SLOWER -> changeSpeed(-1);
            case DEMO_FASTER -> changeSpeed(1);
            case DEMO_NEXT_MARK -> landings().filter(frame -> frame > now).min().ifPresent(this::seek);
            // Skip a mark that was passed just now, or going back could never get beyond it.
            case DEMO_PREVIOUS_MARK ->
                seek(landings().filter(frame -> frame < now - second).max().orElse(0));
            default -> {}
        }
    }

    private void togglePause() {
        boolean replays = demo.isAtEnd();
        if (replays) {
            seek(0);
        }
        demo.setPaused(!replays && !demo.isPaused());
    }

    private void changeSpeed(int steps) {
        int current = Arrays.binarySearch(SPEEDS, demo.speed());
        int place = current >= 0 ? current : -current - 1;
        demo.setSpeed(SPEEDS[Math.max(0, Math.min(SPEEDS.length - 1, place + steps))]);
    }

    private IntStream landings() {
        return demo.marks().stream()
                .mapToInt(mark -> mark.tic() - (mark.kind().equals(Mark.MAP) ? 0 : LEAD_IN_SECONDS * second));
    }

    void seek(int frame) {
        demo.seek(Math.max(demo.firstFrame(), Math.min(demo.lastFrame(), frame)));
    }
}
