package doppel.tools.doom;

import doppel.client.doom.screen.Soundtrack;
import doppel.client.doom.settings.Options;
import doppel.client.doom.settings.Settings;
import doppel.client.doom.view.GameView;
import doppel.client.platform.audio.Loopback;
import doppel.client.platform.canvas.GlCanvas;
import doppel.client.platform.gl.Framebuffer;
import doppel.client.playback.DemoPlayer;
import doppel.common.DoppelException;
import doppel.common.archive.Progress;
import doppel.common.doom.content.Content;
import doppel.common.game.Setting;
import doppel.tools.export.Video;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** Draws and mixes a range of a demo into a video, as fast as the machine goes and with no display or sound device. */
public final class VideoExport {
    /** Stereo samples a second. */
    public static final int SAMPLE_RATE = Loopback.RATE;

    /**
     * What to film.
     *
     * @param from a frame number, as {@code to} is
     * @param player whose eyes; empty for the recorded camera, or else the first player
     * @param chase whether to follow the player from behind
     */
    public record Script(int from, int to, String player, boolean chase, boolean hud, boolean music) {}

    private final DemoPlayer demo;
    private final Script script;
    private final Video.Format format;
    private final Settings settings = Settings.defaults();
    private final NamedPlayer named;
    private volatile boolean stopped;

    public VideoExport(DemoPlayer demo, Script script, Video.Format format) {
        List<String> players = demo.meta().players();
        if (!script.player().isEmpty() && players.stream().noneMatch(script.player()::equalsIgnoreCase)) {
            throw new DoppelException("nobody in the demo is named " + script.player() + "; it has "
                    + (players.isEmpty() ? "no players" : String.join(", ", players)));
        }
        this.demo = demo;
        this.script = script;
        this.format = format;
        this.named = new NamedPlayer(script.player(), script.chase(), demo.mirror(), settings);
        settings.set(Options.CROSSHAIR, false);
        if (!script.music()) {
            settings.set(Options.MUSIC_VOLUME, 0);
        }
    }

    /** Ends the film at the present picture. It may be called from any thread. */
    public void stop() {
        stopped = true;
    }

    /**
     * Returns how many pictures it added. It needs a current OpenGL context.
     *
     * @param contents opens what this machine has of the files that the demo names
     */
    public int shoot(Function<Setting, Content> contents, Video video, Progress progress) throws IOException {
        demo.seek(script.from());
        try (Loopback speakers = Loopback.open();
                GlCanvas canvas = new GlCanvas();
                GameView view = new GameView(contents, settings, canvas);
                Soundtrack soundtrack = new Soundtrack(speakers, view, settings);
                Framebuffer screen = new Framebuffer(format.width(), format.height())) {
            view.watch(demo);
            view.showHud(script.hud());
            if (!script.player().isEmpty() || script.chase()) {
                view.direct(named);
            }
            soundtrack.follow(demo.mirror(), sound -> false);
            int picture = 0;
            do {
                demo.playTo(
                        script.from() + (double) picture * demo.meta().ticsPerSecond() / format.picturesPerSecond());
                view.advance(TimeUnit.SECONDS.toNanos(picture) / format.picturesPerSecond());
                soundtrack.update();
                screen.bind();
                view.draw(format.width(), format.height());
                short[] sound = new short[2 * (int) (samplesBefore(picture + 1) - samplesBefore(picture))];
                speakers.render(sound);
                video.add(screen.read(), sound);
                progress.reached((double) ++picture / pictures());
            } while (picture < pictures() && !stopped);
            return picture;
        }
    }

    /** How many of the pictures show another player's view, as the demo lacks the one who was asked for. */
    public int missedPictures() {
        return named.missedPictures();
    }

    private double pictures() {
        return Math.max(
                1,
                Math.ceil((double) (script.to() - script.from())
                        * format.picturesPerSecond()
                        / demo.meta().ticsPerSecond()));
    }

    /** Counted from the start, so that the sound does not drift at a rate that does not divide it. */
    private long samplesBefore(int picture) {
        return (long) picture * SAMPLE_RATE / format.picturesPerSecond();
    }
}
