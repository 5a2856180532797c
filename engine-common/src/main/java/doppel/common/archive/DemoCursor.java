package doppel.common.archive;

import doppel.common.DoppelException;
import doppel.common.mirror.Mirror;
import doppel.common.state.Reference;
import doppel.common.state.Schema;
import doppel.common.state.World;
import doppel.common.wire.Baseline;
import doppel.common.wire.FrameHeader;
import doppel.common.wire.MalformedException;
import doppel.common.wire.Packet;
import doppel.common.wire.WireIn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A place in a demo, with the world at that place. Any series of moves gives what straight playback gives. */
public final class DemoCursor {
    private final Demo demo;
    private final Schema schema;
    private final Mirror mirror = new Mirror(false);
    private @Nullable World baseline;
    private int baselineNumber = -1;
    private int segment;
    private List<Packet.Frame> frames = List.of();
    private int nextFrame;
    private int position;

    /** Starts at the first frame, reading into the given schema: the game's own, or {@link Demo#schema()}. */
    public DemoCursor(Demo demo, Schema schema) {
        this.demo = demo;
        this.schema = schema;
        position = demo.meta().firstTic();
        enter(demo.segmentAt(position), position, true);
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
        int target = clamp(frame);
        int last = demo.segmentAt(target);
        while (segment < last) {
            play(mirror, Integer.MAX_VALUE);
            enter(segment + 1, 0, false);
        }
        play(mirror, target);
        position = Math.max(position, target);
    }

    /** Goes straight to a frame, either way, with no events. */
    public void seek(int frame) {
        position = clamp(frame);
        enter(demo.segmentAt(position), position, true);
    }

    /** This moment of a server's demo, as a game to resume. */
    public SavedGame fork() {
        if (demo.meta().kind() != Meta.Kind.SERVER_DEMO) {
            throw new DoppelException(
                    "a client's demo holds only what that client saw, so it cannot be continued; record on the host");
        }
        return new SavedGame(
                mirror.world().copy(), position, mirror.setting(), demo.meta().lineage());
    }

    private void enter(int entered, int frame, boolean leaping) {
        Demo.Keyframe keyframe = demo.keyframe(entered);
        boolean sameMap =
                keyframe.baseline() == baselineNumber && keyframe.setting().equals(mirror.setting());
        if (baseline == null || keyframe.baseline() != baselineNumber) {
            baseline = demo.baseline(keyframe.baseline(), schema);
        }
        World world = baseline.copy();
        frames = demo.frames(entered);
        segment = entered;
        nextFrame = 0;
        Mirror ahead = new Mirror(false);
        try {
            ahead.begin(
                    demo.schema(), world, keyframe.setting(), Baseline.apply(keyframe.packets(), demo.schema(), world));
        } catch (MalformedException e) {
            throw demo.damaged(entered, e);
        }
        play(ahead, frame);
        if (keyframe.seat() != Reference.NONE) {
            mirror.setSeat(keyframe.seat());
        }
        if (!sameMap) {
            baselineNumber = keyframe.baseline();
            mirror.begin(demo.schema(), world, keyframe.setting(), ahead.moment());
        } else if (leaping
                || !ahead.moment().equals(mirror.moment())
                || world.hash() != mirror.world().hash()) {
            mirror.jumpTo(ahead);
        }
    }

    private void play(Mirror target, int lastFrame) {
        try {
            while (nextFrame < frames.size()) {
                Packet.Frame frame = frames.get(nextFrame);
                if (FrameHeader.read(new WireIn(frame.body()), target.moment())
                                .moment()
                                .frame()
                        > lastFrame) {
                    return;
                }
                nextFrame++;
                target.apply(frame);
            }
        } catch (MalformedException e) {
            throw demo.damaged(segment, e);
        }
    }

    private int clamp(int frame) {
        return Math.max(demo.meta().firstTic(), Math.min(demo.meta().lastTic(), frame));
    }
}
