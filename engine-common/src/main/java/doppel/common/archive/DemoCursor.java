package doppel.common.archive;

import doppel.common.DoppelException;
import doppel.common.mirror.Mirror;
import doppel.common.state.Reference;
import doppel.common.state.Schema;
import doppel.common.state.World;
import doppel.common.wire.Packet;
import java.util.List;
import java.util.function.Consumer;

/**
 * A place in a demo, with the world at that place. Any series of moves gives what straight playback gives. The mirror
 * gets a new world with each epoch, so nothing that a listener derived outlives the rules that it came from.
 */
public final class DemoCursor {
    private final Demo demo;
    private final Keyframes keyframes;
    private final Mirror mirror = new Mirror(false);
    private Consumer<Packet.Frame> played = frame -> {};
    private SegmentFrames frames;
    private int segment;
    private int position;

    /** Starts at the first frame, reading into the given schema: the game's own, or {@link Demo#schema()}. */
    public DemoCursor(Demo demo, Schema schema) {
        this.demo = demo;
        keyframes = new Keyframes(demo, schema);
        position = demo.meta().firstTic();
        frames = enter(demo.index().segmentAt(position), position);
    }

    public Mirror mirror() {
        return mirror;
    }

    /** A frame number. The mirror holds the last frame at or before it, as a client's demo skips quiet frames. */
    public int position() {
        return position;
    }

    /** Plays every frame up to this one, with its events. */
    public void advanceTo(int frame) {
        int target = Math.max(position, clamp(frame));
        while (segment < demo.index().segmentAt(target)) {
            frames.play(mirror, Integer.MAX_VALUE, played);
            if (isSameEpoch(segment + 1)) {
                frames = new SegmentFrames(demo, segment + 1);
                segment++;
            } else {
                frames = enter(segment + 1, -1);
            }
        }
        frames.play(mirror, target, played);
        position = target;
    }

    /** Goes straight to a frame, either way, with no events. If the demo is damaged there, the cursor stays put. */
    public void seek(int frame) {
        int target = clamp(frame);
        frames = enter(demo.index().segmentAt(target), target);
        position = target;
    }

    /** This moment of a server's demo, as a new game, whose saves are no rivals of the recorded one's. */
    public SavedGame fork() {
        if (demo.meta().kind() != Meta.Kind.SERVER_DEMO) {
            throw new DoppelException(
                    "a client's demo holds only what that client saw, so it cannot be continued; record on the host");
        }
        demo.zip()
                .within(
                        SaveFile.HEADER,
                        () -> StoredSchema.requireWhole(
                                demo.schema(), this::asStored, mirror.world().schema()));
        return new SavedGame(
                mirror.world().copy(), position, mirror.setting(), GameIdentity.ofNewGame(), RoomNote.NONE);
    }

    private World asStored() {
        DemoCursor whole = new DemoCursor(demo, demo.schema());
        whole.seek(position);
        return whole.mirror.world();
    }

    /** Passes on each frame that {@link #advanceTo} plays, as it is in the file. */
    void onFrame(Consumer<Packet.Frame> played) {
        this.played = played;
    }

    /** Plays a segment aside, from its keyframe up to a frame, and then takes the mirror there in one step. */
    private SegmentFrames enter(int entered, int frame) {
        Mirror aside = keyframes.restore(entered);
        SegmentFrames rest = new SegmentFrames(demo, entered);
        rest.play(aside, frame, skipped -> {});
        boolean sameWorld = mirror.hasWorld() && isSameEpoch(entered);
        segment = entered;
        if (sameWorld) {
            mirror.jumpTo(aside);
        } else {
            if (aside.seat() != Reference.NONE) {
                mirror.setSeat(aside.seat());
            }
            mirror.begin(demo.schema(), aside.world(), aside.setting(), aside.moment());
        }
        return rest;
    }

    private boolean isSameEpoch(int other) {
        List<DemoIndex.Segment> segments = demo.index().segments();
        return segments.get(other).epoch() == segments.get(segment).epoch();
    }

    private int clamp(int frame) {
        return Math.max(demo.meta().firstTic(), Math.min(demo.meta().lastTic(), frame));
    }
}
