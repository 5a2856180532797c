package doppel.client.doom.demo;

import doppel.client.doom.hud.KeyLegend;
import doppel.client.doom.launch.ClipWriter;
import doppel.client.doom.screen.Screen;
import doppel.client.doom.screen.ScreenContext;
import doppel.client.doom.settings.Bindings;
import doppel.client.doom.settings.KeyAction;
import doppel.client.doom.view.ChaseCamera;
import doppel.client.doom.view.PlayerEyes;
import doppel.client.doom.view.RecordedEyes;
import doppel.client.doom.view.Shot;
import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.window.Key;
import doppel.client.playback.DemoPlayer;
import doppel.common.archive.Meta;
import doppel.common.doom.world.Player;
import doppel.common.state.Reference;
import doppel.common.state.Seat;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** A demo being watched at this window. */
public final class DemoScreen implements Screen {
    private enum Angle {
        RECORDED,
        EYES,
        CHASE,
        FREE
    }

    private final DemoPlayer demo;
    private final ScreenContext context;
    private final IntConsumer takeOver;
    private final PlaybackKeys transport;
    private final Timeline timeline;
    private final ClipRange clip;
    private final BiConsumer<ClipWriter.Selection, String> saveClip;
    private final PlayerEyes eyes;
    private final List<Angle> angles;
    private final StringBuilder caption = new StringBuilder();
    private Angle angle = Angle.EYES;
    private @Nullable KeyLegend legend;
    private boolean showsTimeline = true;
    private boolean attended;
    private boolean scrubbing;
    private int scrubbedTo;

    /**
     * Takes over a demo, and closes it with itself.
     *
     * @param takeOver turns the present moment into a live game, given the reference of the seat being watched
     * @param saveClip is given the marked part, and its times in words
     */
    public DemoScreen(
            DemoPlayer demo,
            ScreenContext context,
            IntConsumer takeOver,
            BiConsumer<ClipWriter.Selection, String> saveClip) {
        this.demo = demo;
        this.context = context;
        this.takeOver = takeOver;
        transport = new PlaybackKeys(demo);
        clip = new ClipRange(demo.meta().firstTic(), demo.meta().lastTic());
        timeline = new Timeline(demo, clip);
        this.saveClip = saveClip;
        eyes = new PlayerEyes(context.settings(), demo.mirror().seat());
        angles = isWhole() ? List.of(Angle.EYES, Angle.CHASE, Angle.FREE) : List.of(Angle.values());
        context.view().watch(demo);
        context.soundtrack().follow(demo.mirror(), event -> demo.speed() > 4);
        choose(angles.get(0));
    }

    /** Whether the demo has every field, as a server's does. */
    private boolean isWhole() {
        return demo.meta().kind() == Meta.Kind.SERVER_DEMO;
    }

    private KeyLegend legend() {
        KeyLegend keys = new KeyLegend(new Bindings(context.settings()))
                .add("pause", KeyAction.DEMO_PAUSE)
                .add("seek", KeyAction.DEMO_BACK, KeyAction.DEMO_FORWARD)
                .add("speed", KeyAction.DEMO_SLOWER, KeyAction.DEMO_FASTER)
                .add("camera", KeyAction.DEMO_CAMERA)
                .add("player", KeyAction.DEMO_PLAYER)
                .add("clip", KeyAction.DEMO_CLIP_START, KeyAction.DEMO_CLIP_END, KeyAction.DEMO_CLIP_SAVE);
        if (isWhole()) {
            keys.add("take over", KeyAction.DEMO_TAKE_OVER);
        }
        return keys.add("step", KeyAction.DEMO_STEP_BACK, KeyAction.DEMO_STEP).add("hide", KeyAction.DEMO_TIMELINE);
    }

    private void markClip(IntConsumer end) {
        end.accept((int) demo.time());
        context.notices()
                .tell(timeline.describeClip() + " " + new Bindings(context.settings()).keyName(KeyAction.DEMO_CLIP_SAVE)
                        + " saves the clip.");
    }

    private void choose(Angle chosen) {
        angle = chosen;
        context.view()
                .direct(
                        switch (chosen) {
                            case RECORDED -> new RecordedEyes(demo, context.settings());
                            case EYES -> eyes;
                            case CHASE -> new ChaseCamera(eyes);
                            case FREE -> new FreeCamera(context.input());
                        });
    }

    @Override
    public void update(long nanos, boolean attended) {
        if (attended && !this.attended) {
            // The keys may have been changed in the menu.
            legend = legend();
        }
        this.attended = attended;
        scrubbing &= attended;
        if (scrubbing && timeline.pointedFrame() != scrubbedTo) {
            scrubbedTo = timeline.pointedFrame();
            transport.seek(scrubbedTo);
        }
        // The player's clock must go on being read while it is held, or it would leap afterwards.
        boolean paused = demo.isPaused();
        demo.setPaused(paused || scrubbing || !attended);
        demo.update(nanos);
        context.soundtrack().setPaused(demo.isPaused());
        demo.setPaused(paused);
        context.view().advance(nanos);
        context.input().forgetTaps();
    }

    @Override
    public void overlay(Canvas canvas) {
        Shot shot = context.view().shot();
        if (!showsTimeline || !attended || shot == null || legend == null) {
            return;
        }
        Player player = eyes.player(shot.doom());
        String name = player == null ? "Nobody is playing" : player.name();
        caption.setLength(0);
        switch (angle) {
            case RECORDED -> caption.append("As recorded");
            case EYES -> caption.append(player == null ? "" : "Eyes of ").append(name);
            case CHASE -> caption.append(player == null ? "" : "Behind ").append(name);
            case FREE -> caption.append("Free camera");
        }
        timeline.draw(canvas, context.view().hud().foot(shot, canvas), caption, legend);
    }

    @Override
    public String status() {
        return "Demo of " + demo.mirror().setting().map();
    }

    @Override
    public KeyAction.Scope scope() {
        return KeyAction.Scope.DEMO;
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
            transport.seek(scrubbedTo);
        }
        return grabs;
    }

    @Override
    public void released(Key key) {
        scrubbing &= !key.equals(Key.LEFT_MOUSE);
    }

    @Override
    public void pointed(float x, float y) {
        timeline.point(x, y);
    }

    @Override
    public void perform(KeyAction action, boolean repeat) {
        transport.perform(action, repeat);
        if (repeat) {
            return;
        }
        switch (action) {
            case DEMO_CAMERA -> choose(angles.get((angles.indexOf(angle) + 1) % angles.size()));
            case DEMO_PLAYER -> nextPlayer();
            case DEMO_TIMELINE -> showsTimeline = !showsTimeline;
            case DEMO_CLIP_START -> markClip(clip::startAt);
            case DEMO_CLIP_END -> markClip(clip::endAt);
            case DEMO_CLIP_SAVE ->
                saveClip.accept(
                        new ClipWriter.Selection(
                                demo.file(),
                                demo.mirror().setting().map(),
                                clip.from(),
                                clip.to(),
                                followed(),
                                angle == Angle.CHASE),
                        timeline.describeClip());
            case DEMO_TAKE_OVER -> {
                if (isWhole()) {
                    demo.setPaused(true);
                    takeOver.accept(watchedSeat());
                } else {
                    context.notices()
                            .warn("This demo has only what one player knew. A server's demo can be taken over.");
                }
            }
            default -> {}
        }
    }

    /** Looks through the eyes of the player of that name, and says whether they are there now. */
    public boolean follow(String name) {
        Optional<Seat> seat = Seat.in(demo.mirror().world()).stream()
                .filter(taken -> taken.name().equals(name))
                .findFirst();
        seat.ifPresent(found -> {
            eyes.follow(found.reference());
            choose(Angle.EYES);
        });
        return seat.isPresent();
    }

    /** The name of the player whom the camera is with; empty if it is free or as recorded. */
    public String followed() {
        Seat seat = Seat.in(demo.mirror().world()).find(watchedSeat());
        return seat == null || angle == Angle.FREE || angle == Angle.RECORDED ? "" : seat.name();
    }

    private int watchedSeat() {
        Shot shot = context.view().shot();
        Player player = shot == null ? null : eyes.player(shot.doom());
        return player == null ? Reference.NONE : player.seat();
    }

    private void nextPlayer() {
        Shot shot = context.view().shot();
        if (shot != null && angle != Angle.FREE) {
            eyes.next(shot.doom());
        }
        choose(angle == Angle.CHASE ? Angle.CHASE : Angle.EYES);
    }

    @Override
    public void close() {
        demo.close();
    }
}
