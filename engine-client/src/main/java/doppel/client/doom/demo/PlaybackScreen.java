package doppel.client.doom.demo;

import static java.util.Objects.requireNonNull;

import doppel.client.doom.hud.KeyLegend;
import doppel.client.doom.screen.Screen;
import doppel.client.doom.screen.ScreenContext;
import doppel.client.doom.settings.KeyAction;
import doppel.client.doom.view.ChaseCamera;
import doppel.client.doom.view.Director;
import doppel.client.doom.view.PlayerEyes;
import doppel.client.doom.view.Shot;
import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Text;
import doppel.client.platform.window.Key;
import doppel.client.playback.Playback;
import doppel.common.doom.world.Player;
import doppel.common.state.Reference;
import doppel.common.wire.Tv;
import org.jspecify.annotations.Nullable;

/** The cameras, the timeline and the keys by which a demo or a broadcast is watched. */
abstract class PlaybackScreen implements Screen {
    enum Angle {
        /** The feed's own: the camera that a client recorded, or the choice of a broadcast's director. */
        GIVEN,
        EYES,
        CHASE,
        FREE
    }

    final ScreenContext context;
    final Timeline timeline;
    private final Playback feed;
    private final PlaybackKeys keys;

    private final @Nullable Director given;
    private final PlayerEyes ownEyes;
    private final PlayerEyes eyes;
    private final boolean directed;
    private final StringBuilder caption = new StringBuilder();
    private Angle angle;
    private @Nullable KeyLegend legend;
    private boolean showsTimeline = true;
    private boolean attended;
    private boolean scrubbing;
    private int scrubbedTo;

    /**
     * @param seat the reference of the one whose feed it is
     * @param given null if the feed has no camera of its own
     */
    PlaybackScreen(Playback feed, int seat, @Nullable Director given, ScreenContext context) {
        this.feed = feed;
        this.given = given;
        this.context = context;
        timeline = new Timeline(feed);
        keys = new PlaybackKeys(feed);
        ownEyes = new PlayerEyes(context.settings(), seat);
        eyes = new PlayerEyes(context.settings(), seat);
        directed = seat == Tv.SEAT;
        angle = given == null ? Angle.EYES : Angle.GIVEN;
        show();
    }

    /** Has the window's view and sound follow the feed. */
    final void show() {
        context.view().watch(feed);
        context.soundtrack().follow(feed.mirror(), event -> feed.speed() > 4);
        choose(angle);
    }

    abstract KeyLegend legend();

    /** The keys that every feed has, for the legend to go on from. */
    static KeyLegend usualKeys(KeyLegend legend) {
        return legend.add("pause", KeyAction.DEMO_PAUSE)
                .add("seek", KeyAction.DEMO_BACK, KeyAction.DEMO_FORWARD)
                .add("camera", KeyAction.DEMO_CAMERA)
                .add("player", KeyAction.DEMO_PLAYER);
    }

    private void choose(Angle chosen) {
        if (angle == Angle.GIVEN && chosen != Angle.GIVEN) {
            eyes.follow(watchedSeat());
        }
        angle = chosen;
        context.view()
                .direct(
                        switch (chosen) {
                            case GIVEN -> requireNonNull(given);
                            case EYES -> eyes;
                            case CHASE -> new ChaseCamera(eyes);
                            case FREE -> new FreeCamera(context.input());
                        });
    }

    Angle angle() {
        return angle;
    }

    void followSeat(int seat) {
        choose(Angle.EYES);
        eyes.follow(seat);
    }

    private @Nullable Player watched() {
        Shot shot = context.view().shot();
        return shot == null ? null : (angle == Angle.GIVEN ? ownEyes : eyes).player(shot.doom());
    }

    int watchedSeat() {
        Player player = watched();
        return player == null ? Reference.NONE : player.seat();
    }

    @Override
    public void update(long nanos, boolean attending) {
        if (attending && !attended) {
            // The keys may have been changed in the menu.
            legend = legend();
        }
        attended = attending;
        context.view().hud().keepAbove(showsTimeline() ? Timeline.CLEARANCE : 0);
        scrubbing &= attended;
        if (scrubbing && timeline.pointedFrame() != scrubbedTo) {
            scrubbedTo = timeline.pointedFrame();
            keys.seek(scrubbedTo);
        }
        boolean held = scrubbing || !attended;
        if (held) {
            feed.hold(nanos);
        } else {
            feed.update(nanos);
        }
        context.soundtrack().setPaused(feed.isPaused() || (held && !feed.isLive()));
        context.view().advance(nanos);
        context.input().forgetTaps();
    }

    private boolean showsTimeline() {
        return showsTimeline && attended;
    }

    /** @param more is put before the camera's name */
    void drawTimeline(Canvas canvas, CharSequence more) {
        Shot shot = context.view().shot();
        if (!showsTimeline() || shot == null || legend == null) {
            return;
        }
        Player player = watched();
        String name = player == null ? "Nobody is playing" : player.name();
        Text.reuse(caption).append(more);
        switch (angle) {
            case GIVEN ->
                caption.append(directed ? "Director: " : "As recorded").append(directed ? name : "");
            case EYES -> caption.append(player == null ? "" : "Eyes of ").append(name);
            case CHASE -> caption.append(player == null ? "" : "Behind ").append(name);
            case FREE -> caption.append("Free camera");
        }
        timeline.draw(canvas, context.view().hud().foot(shot, canvas), caption, legend);
    }

    @Override
    public KeyAction.Scope scope() {
        return KeyAction.Scope.DEMO;
    }

    @Override
    public void pointed(float x, float y) {
        timeline.point(x, y);
    }

    @Override
    public boolean capturesMouse() {
        return angle == Angle.FREE;
    }

    @Override
    public boolean pressed(Key key) {
        boolean grabs = key.equals(Key.LEFT_MOUSE) && showsTimeline && !capturesMouse() && timeline.isPointedAt();
        if (grabs) {
            scrubbing = true;
            scrubbedTo = timeline.pointedFrame();
            keys.seek(scrubbedTo);
        }
        return grabs;
    }

    @Override
    public void released(Key key) {
        scrubbing &= !key.equals(Key.LEFT_MOUSE);
    }

    @Override
    public void perform(KeyAction action, boolean repeat) {
        keys.perform(action, repeat);
        if (repeat) {
            return;
        }
        switch (action) {
            case DEMO_CAMERA -> choose(nextAngle());
            case DEMO_PLAYER -> nextPlayer();
            case DEMO_TIMELINE -> showsTimeline = !showsTimeline;
            default -> {}
        }
    }

    private Angle nextAngle() {
        return switch (angle) {
            case GIVEN -> Angle.EYES;
            case EYES -> Angle.CHASE;
            case CHASE -> Angle.FREE;
            case FREE -> given == null ? Angle.EYES : Angle.GIVEN;
        };
    }

    private void nextPlayer() {
        Shot shot = context.view().shot();
        boolean wasFree = angle == Angle.FREE;
        choose(angle == Angle.CHASE ? Angle.CHASE : Angle.EYES);
        if (shot != null && !wasFree) {
            eyes.next(shot.doom());
        }
    }
}
