package doppel.client.doom.screen;

import doppel.client.doom.audio.GameAudio;
import doppel.client.doom.scene.Camera;
import doppel.client.doom.settings.Options;
import doppel.client.doom.settings.Settings;
import doppel.client.doom.view.GameView;
import doppel.client.doom.view.Shot;
import doppel.client.platform.audio.Speakers;
import doppel.client.platform.widget.Cue;
import doppel.common.doom.content.Content;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.SoundEvent;
import doppel.common.math.Angles;
import doppel.common.mirror.Mirror;
import doppel.common.state.Event;
import doppel.common.state.Reference;
import doppel.common.state.World;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Keeps the sound in step with the view: the same files, the same world, and ears where the camera is. */
public final class Soundtrack implements AutoCloseable {
    private final Speakers speakers;
    private final GameView view;
    private final Settings settings;
    private final Mirror.Listener listener = new Follower();
    private Content content;
    private GameAudio audio;
    private @Nullable Mirror mirror;
    private Predicate<SoundEvent> unwanted = sound -> false;

    public Soundtrack(Speakers speakers, GameView view, Settings settings) {
        this.speakers = speakers;
        this.view = view;
        this.settings = settings;
        content = view.content();
        audio = new GameAudio(speakers, content);
        applyVolumes();
        settings.watch(changed -> applyVolumes());
    }

    private void applyVolumes() {
        audio.setVolumes(settings.get(Options.SOUND_VOLUME) / 100.0, settings.get(Options.MUSIC_VOLUME) / 100.0);
    }

    /** Plays a mirror's sounds, but for some. The view must be watching it already, to have its files first. */
    public void follow(Mirror followed, Predicate<SoundEvent> unwanted) {
        stop();
        mirror = followed;
        this.unwanted = unwanted;
        followed.addListener(listener);
        if (followed.hasWorld()) {
            listener.baseline(followed.world());
        }
    }

    public void stop() {
        if (mirror != null) {
            mirror.removeListener(listener);
            mirror = null;
        }
        audio.silence();
        audio.setPaused(false);
    }

    public void playTitle() {
        adoptViewsContent();
        audio.playTitle();
    }

    private void adoptViewsContent() {
        if (!content.equals(view.content())) {
            audio.close();
            content = view.content();
            audio = new GameAudio(speakers, content);
            applyVolumes();
        }
        audio.skipEchoes(unwanted);
    }

    /** Call it once a frame, after the camera has been aimed. */
    public void update() {
        Shot shot = view.shot();
        if (shot != null) {
            Player player = shot.watched();
            Camera camera = shot.camera();
            int seat = player == null ? Reference.NONE : player.seat();
            audio.hear(seat, camera.x(), camera.y(), Angles.ofDegrees(Math.toDegrees(camera.yaw())));
        }
    }

    public void setPaused(boolean paused) {
        audio.setPaused(paused);
    }

    public void playPredicted(int sound, SoundEvent.Channel channel) {
        audio.playPredicted(sound, channel);
    }

    public void cue(Cue cue) {
        audio.play(
                switch (cue) {
                    case MOVED -> "pstop";
                    case CHANGED -> "stnmov";
                    case ACCEPTED -> "pistol";
                    case OPENED -> "swtchn";
                    case CLOSED -> "swtchx";
                });
    }

    @Override
    public void close() {
        stop();
        audio.close();
    }

    private final class Follower implements Mirror.Listener {
        @Override
        public void baseline(World world) {
            adoptViewsContent();
            audio.baseline(world);
        }

        @Override
        public void event(Event event) {
            audio.event(event);
        }

        @Override
        public void frameApplied() {
            audio.frameApplied();
        }

        @Override
        public void jumped() {
            audio.jumped();
        }
    }
}
