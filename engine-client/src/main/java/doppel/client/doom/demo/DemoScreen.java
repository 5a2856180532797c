package doppel.client.doom.demo;

import doppel.client.doom.hud.KeyLegend;
import doppel.client.doom.launch.ClipWriter;
import doppel.client.doom.screen.Screen;
import doppel.client.doom.screen.ScreenContext;
import doppel.client.doom.settings.Bindings;
import doppel.client.doom.settings.KeyAction;
import doppel.client.doom.view.RecordedEyes;
import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.window.Key;
import doppel.client.playback.DemoPlayer;
import doppel.common.archive.Meta;
import doppel.common.state.Seat;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;

/** A demo being watched at this window. */
public final class DemoScreen implements Screen {
    private final DemoPlayer demo;
    private final ScreenContext context;
    private final IntConsumer takeOver;
    private final Timeline timeline;
    private final ClipRange clip;
    private final BiConsumer<ClipWriter.Selection, String> saveClip;
    private final PlaybackView view;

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
        clip = new ClipRange(demo.meta().firstTic(), demo.meta().lastTic());
        timeline = new Timeline(demo, clip);
        this.saveClip = saveClip;
        view = new PlaybackView(
                demo,
                demo.mirror().seat(),
                isWhole() ? null : new RecordedEyes(demo, context.settings()),
                timeline,
                this::legend,
                context);
    }

    /** Whether the demo has every field, as a server's does. */
    private boolean isWhole() {
        return demo.meta().kind() == Meta.Kind.SERVER_DEMO;
    }

    private KeyLegend legend() {
        KeyLegend keys = PlaybackView.usualKeys(new KeyLegend(new Bindings(context.settings())))
                .add("clip", KeyAction.DEMO_CLIP_START, KeyAction.DEMO_CLIP_END, KeyAction.DEMO_CLIP_SAVE);
        if (isWhole()) {
            keys.add("take over", KeyAction.DEMO_TAKE_OVER);
        }
        return keys.add("speed", KeyAction.DEMO_SLOWER, KeyAction.DEMO_FASTER)
                .add("step", KeyAction.DEMO_STEP_BACK, KeyAction.DEMO_STEP)
                .add("hide", KeyAction.DEMO_TIMELINE);
    }

    private void markClip(IntConsumer end) {
        end.accept((int) demo.time());
        context.notices()
                .tell(timeline.describeClip() + " " + new Bindings(context.settings()).keyName(KeyAction.DEMO_CLIP_SAVE)
                        + " saves the clip.");
    }

    @Override
    public void update(long nanos, boolean attended) {
        view.update(nanos, attended);
    }

    @Override
    public void overlay(Canvas canvas) {
        view.draw(canvas, "");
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
        return view.capturesMouse();
    }

    @Override
    public boolean pressed(Key key) {
        return view.pressed(key);
    }

    @Override
    public void released(Key key) {
        view.released(key);
    }

    @Override
    public void pointed(float x, float y) {
        timeline.point(x, y);
    }

    @Override
    public void perform(KeyAction action, boolean repeat) {
        view.perform(action, repeat);
        if (repeat) {
            return;
        }
        switch (action) {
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
                                view.angle() == PlaybackView.Angle.CHASE),
                        timeline.describeClip());
            case DEMO_TAKE_OVER -> {
                if (isWhole()) {
                    demo.setPaused(true);
                    takeOver.accept(view.watchedSeat());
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
        seat.ifPresent(found -> view.follow(found.reference()));
        return seat.isPresent();
    }

    /** The name of the player whom the camera is with; empty if it is free or as recorded. */
    public String followed() {
        Seat seat = Seat.in(demo.mirror().world()).find(view.watchedSeat());
        return seat == null || view.angle() == PlaybackView.Angle.FREE || view.angle() == PlaybackView.Angle.GIVEN
                ? ""
                : seat.name();
    }

    @Override
    public void close() {
        demo.close();
    }
}
