package doppel.client.doom.view;

import static doppel.client.platform.gl.Gl.*;
import static java.util.Objects.requireNonNull;

import doppel.client.connection.Client;
import doppel.client.connection.Feed;
import doppel.client.doom.art.Art;
import doppel.client.doom.hud.Hud;
import doppel.client.doom.hud.Pictures;
import doppel.client.doom.render.WorldRenderer;
import doppel.client.doom.scene.Scene;
import doppel.client.doom.settings.Options;
import doppel.client.doom.settings.Settings;
import doppel.client.platform.canvas.GlCanvas;
import doppel.client.platform.gl.Framebuffer;
import doppel.client.platform.gl.Image;
import doppel.client.playback.DemoPlayer;
import doppel.common.doom.content.Content;
import doppel.common.doom.world.DoomWorld;
import doppel.common.game.ContentFile;
import doppel.common.game.Setting;
import doppel.common.mirror.Mirror;
import doppel.common.state.Change;
import doppel.common.state.Event;
import doppel.common.state.Reference;
import doppel.common.state.World;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Draws one feed after another into the bound framebuffer. For each picture: update the feed, {@link #advance}, then
 * {@link #draw}. Art is kept for as long as the feeds use the same files.
 */
public final class GameView implements AutoCloseable {
    private static final double LONGEST_STEP_SECONDS = 0.25;

    private final Function<Setting, Content> contents;
    private final Settings settings;
    private final GlCanvas canvas;
    private final Mirror.Listener listener = new Follower();
    private final Hud hud;
    private Content content = Content.builtin();

    private @Nullable List<ContentFile> loadedFiles;
    private @Nullable WorldRenderer renderer;
    private @Nullable Feed feed;
    private @Nullable Shot shot;
    private Director director = (unaimed, seconds) -> {};
    private boolean showsHud = true;
    private long nanos;

    /** @param contents opens what this machine has of the files that a feed names */
    public GameView(Function<Setting, Content> contents, Settings settings, GlCanvas canvas) {
        this.contents = contents;
        this.settings = settings;
        this.canvas = canvas;
        hud = new Hud(new Pictures(new Art(content)), settings);
    }

    /** Starts to show a feed, through its own player's eyes or the camera that it recorded. */
    public void watch(Feed next) {
        stopWatching();
        feed = next;
        Mirror mirror = next.mirror();
        director = next instanceof DemoPlayer demo
                ? new RecordedEyes(demo, settings)
                : new PlayerEyes(settings, mirror.seat());
        mirror.addListener(listener);
        if (mirror.hasWorld()) {
            listener.baseline(mirror.world());
        }
    }

    /** Has the next feed look for its files afresh, as after a download. */
    public void forgetFiles() {
        loadedFiles = null;
    }

    public void stopWatching() {
        if (feed != null) {
            feed.mirror().removeListener(listener);
        }
        feed = null;
        shot = null;
        showsHud = true;
        hud.reset();
    }

    public void direct(Director director) {
        this.director = director;
    }

    public void showHud(boolean show) {
        showsHud = show;
    }

    public Hud hud() {
        return hud;
    }

    public Content content() {
        return content;
    }

    /** Null until the feed has a world. */
    public @Nullable Shot shot() {
        return shot;
    }

    /** Brings the scene and the camera to the feed's present. The time is any steady clock's. */
    public void advance(long now) {
        double seconds = Math.max(0, Math.min(LONGEST_STEP_SECONDS, (now - nanos) / 1e9));
        nanos = now;
        hud.messages().advance(now);
        if (feed != null && shot != null) {
            shot.scene().advance(feed.viewTic(), director.planeTic(feed.viewTic()));
            shot.camera().fieldOfView(settings.get(Options.FIELD_OF_VIEW));
            director.aim(shot, seconds);
        }
    }

    public void draw(int width, int height) {
        if (shot == null || renderer == null) {
            GL.clearColor(0.05f, 0.04f, 0.04f, 1);
            GL.clear(GL_COLOR_BUFFER_BIT);
            return;
        }
        if (shot.doom().match().isPlaying() || !showsHud) {
            renderer.renderScale(settings.get(Options.RENDER_SCALE) / 100.0);
            renderer.brightness(settings.get(Options.BRIGHTNESS) / 100.0);
            shot.draw(width, height, showsHud ? (int) hud.barHeight(shot, width, height) : 0);
        }
        if (showsHud) {
            canvas.begin(width, height);
            hud.draw(canvas, shot);
            canvas.end();
        }
    }

    /** Draws the present aside, at a size of its own. */
    public Image capture(int width, int height) {
        int previous = Framebuffer.bound();
        try (Framebuffer target = new Framebuffer(width, height)) {
            target.bind();
            advance(nanos);
            draw(width, height);
            return target.read();
        } finally {
            Framebuffer.restore(previous);
        }
    }

    private WorldRenderer load(Setting setting) {
        if (renderer == null || !setting.content().equals(loadedFiles)) {
            Content found = contents.apply(setting);
            Art art = new Art(found);
            WorldRenderer replacement = new WorldRenderer(art, found);
            if (renderer != null) {
                renderer.close();
            }
            renderer = replacement;
            content = found;
            loadedFiles = setting.content();
            hud.use(new Pictures(art));
        }
        return renderer;
    }

    private int ping(int seat) {
        return feed instanceof Client client ? client.ping(Reference.slot(seat)) : -1;
    }

    @Override
    public void close() {
        stopWatching();
        if (renderer != null) {
            renderer.close();
        }
    }

    private final class Follower implements Mirror.Listener {
        @Override
        public void baseline(World world) {
            shot = null;
            WorldRenderer loaded = load(requireNonNull(feed).mirror().setting());
            shot = new Shot(new Scene(new DoomWorld(world)), loaded, GameView.this::ping);
        }

        @Override
        public void changed(Change change) {
            if (shot != null) {
                shot.scene().changed(change);
            }
        }

        @Override
        public void event(Event event) {
            if (shot != null) {
                shot.scene().event(event);
                hud.event(shot, event);
            }
        }

        @Override
        public void frameApplied() {
            if (shot != null) {
                shot.scene().frameApplied();
            }
        }

        @Override
        public void jumped() {
            hud.messages().clear();
            if (shot != null) {
                shot.scene().jumped();
            }
        }
    }
}
