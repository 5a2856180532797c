package doppel.client.playback;

import doppel.common.game.Setting;
import doppel.common.mirror.Mirror;
import doppel.common.state.Schema;
import doppel.common.state.World;
import doppel.common.wire.Baseline;
import doppel.common.wire.FrameHeader;
import doppel.common.wire.MalformedException;
import doppel.common.wire.Packet;
import doppel.common.wire.Tv;
import doppel.common.wire.WireIn;
import java.util.ArrayList;
import java.util.List;

/** Some seconds of a broadcast's past, as far as they have come. */
final class TvSegment {
    private static final int MAX_BYTES = 16 << 20;

    /** The world from which the keyframes of one map give their differences. */
    record Base(int number, World world) {}

    final int number;
    final Base base;
    final int firstFrame;
    private final Schema sent;
    private final Setting setting;
    private final byte[] keyframe;
    private final List<Packet.Frame> frames = new ArrayList<>();
    private int bytes;
    private int lastFrame;

    /** It also stands for any gap before it, such as a change of host leaves. */
    private int coversFrom;

    TvSegment(Tv.Segment told, Base base, Schema sent) {
        this.number = told.number();
        this.base = base;
        this.sent = sent;
        keyframe = told.keyframe();
        WireIn in = new WireIn(keyframe);
        if (!(Packet.decode(in.counted()) instanceof Packet.Offer offer
                && Packet.decode(in.counted()) instanceof Packet.Mark mark)) {
            throw new MalformedException("a segment has no keyframe");
        }
        setting = offer.setting();
        firstFrame = mark.moment().frame();
        coversFrom = firstFrame;
    }

    /** @param askedFrame the one for which the relay has sent it */
    void extend(Tv.Segment told, int askedFrame) {
        bytes += told.frames().length;
        if (bytes > MAX_BYTES) {
            throw new MalformedException("a segment is over the limit of " + MAX_BYTES + " bytes");
        }
        for (WireIn in = new WireIn(told.frames()); in.hasMore(); ) {
            if (Packet.decode(in.counted()) instanceof Packet.Frame frame) {
                frames.add(frame);
            }
        }
        lastFrame = told.lastFrame();
        coversFrom = Math.min(coversFrom, askedFrame);
    }

    int bytes() {
        return bytes;
    }

    int lastFrame() {
        return lastFrame;
    }

    boolean covers(int frame) {
        return frame >= coversFrom && frame <= lastFrame;
    }

    /** A new mirror, ready for the first frame. */
    Mirror restore() {
        World world = base.world().copy();
        Mirror mirror = new Mirror(false);
        mirror.begin(sent, world, setting, Baseline.apply(keyframe, sent, world));
        return mirror;
    }

    /** Applies the frames after those that are played already, up to and with a frame number. Returns how many are played now. */
    int play(Mirror mirror, int played, int until) {
        int next = played;
        while (next < frames.size()
                && FrameHeader.read(new WireIn(frames.get(next).body()), mirror.moment())
                                .moment()
                                .frame()
                        <= Math.min(until, lastFrame)) {
            mirror.apply(frames.get(next++));
        }
        return next;
    }
}
