package doppel.client.doom.demo;

import doppel.client.doom.hud.KeyLegend;
import doppel.client.doom.launch.ClipWriter;
import doppel.client.doom.screen.ScreenContext;
import doppel.client.doom.settings.Bindings;
import doppel.client.doom.settings.KeyAction;
import doppel.client.doom.view.RecordedEyes;
import doppel.client.platform.canvas.Canvas;
import doppel.client.playback.DemoPlayer;
import doppel.common.archive.Meta;
import doppel.common.state.Seat;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;

/** A demo being watched at this window. */
public final class DemoScreen extends PlaybackScreen {
    private final DemoPlayer demo;
    private final Optional<IntConsumer> takeOver;
    private final ClipRange clip;
    private final Optional<BiConsumer<ClipWriter.Selection, String>> saveClip;

    /**
     * Closes the demo with itself. A browser can neither take over nor save clips, and so shows no keys for them.
     *
     * @param takeOver turns the present moment into a live game, given the reference of the seat being watched
     * @param saveClip is given the marked part, and its times in words
     */
    public DemoScreen(
            DemoPlayer demo,
            ScreenContext context,
            Optional<IntConsumer> takeOver,
            Optional<BiConsumer<ClipWriter.Selection, String>> saveClip) {
        super(demo, demo.mirror().seat(), isWhole(demo) ? null : new RecordedEyes(demo, context.settings()), context);
        this.demo = demo;
        this.takeOver = takeOver;
        this.saveClip = saveClip;
        clip = timeline.clip();
    }

    /** Whether the demo has every field, as a server's does. */
    private static boolean isWhole(DemoPlayer demo) {
        return demo.meta().kind() == Meta.Kind.SERVER_DEMO;
    }

    @Override
    KeyLegend legend() {
        KeyLegend keys = usualKeys(new KeyLegend(new Bindings(context.settings())));
        if (saveClip.isPresent()) {
            keys.add("clip", KeyAction.DEMO_CLIP_START, KeyAction.DEMO_CLIP_END, KeyAction.DEMO_CLIP_SAVE);
        }
        if (isWhole(demo) && takeOver.isPresent()) {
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
    public void overlay(Canvas canvas) {
        drawTimeline(canvas, "");
    }

    @Override
    public String status() {
        return "Demo of " + demo.mirror().setting().map();
    }

    @Override
    public void perform(KeyAction action, boolean repeat) {
        super.perform(action, repeat);
        if (repeat) {
            return;
        }
        switch (action) {
            case DEMO_CLIP_START -> saveClip.ifPresent(save -> markClip(clip::startAt));
            case DEMO_CLIP_END -> saveClip.ifPresent(save -> markClip(clip::endAt));
            case DEMO_CLIP_SAVE -> saveClip.ifPresent(save -> save.accept(selection(), timeline.describeClip()));
            case DEMO_TAKE_OVER -> takeOver();
            default -> {}
        }
    }

    private ClipWriter.Selection selection() {
        return new ClipWriter.Selection(
                demo.file(), demo.mirror().setting().map(), clip.from(), clip.to(), followed(), angle() == Angle.CHASE);
    }

    private void takeOver() {
        if (!isWhole(demo)) {
            context.notices().warn("Only a demo that the game's server recorded can be taken over.");
        } else if (takeOver.isEmpty()) {
            context.notices().warn("Taking over needs the desktop game.");
        } else {
            demo.setPaused(true);
            takeOver.get().accept(watchedSeat());
        }
    }

    /** Looks through the eyes of the player of that name, if they are there now. */
    public void follow(String name) {
        Seat.in(demo.mirror().world()).stream()
                .filter(seat -> seat.name().equals(name))
                .findFirst()
                .ifPresent(seat -> followSeat(seat.reference()));
    }

    /** The name of the player whom the camera is with; empty if it is free or as recorded. */
    public String followed() {
        Seat seat = Seat.in(demo.mirror().world()).find(watchedSeat());
        return seat == null || angle() == Angle.FREE || angle() == Angle.GIVEN ? "" : seat.name();
    }

    @Override
    public void close() {
        demo.close();
    }
}
