package doppel.common.archive;

import doppel.common.mirror.Mirror;
import doppel.common.wire.FrameHeader;
import doppel.common.wire.MalformedException;
import doppel.common.wire.Packet;
import doppel.common.wire.WireIn;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The frames of one segment that have not been played yet. */
final class SegmentFrames {
    private final GameArchive zip;
    private final String entry;
    private final WireIn rest;

    /** Where the frames must end, unless a new epoch follows: a client skips the frames while it waits for a map. */
    private final OptionalInt end;

    private Packet.@Nullable Frame next;

    SegmentFrames(Demo demo, int segment) {
        zip = demo.zip();
        entry = DemoEntries.frames(segment);
        rest = new WireIn(zip.read(entry));
        end = endOf(demo, segment);
    }

    private static OptionalInt endOf(Demo demo, int segment) {
        List<DemoIndex.Segment> segments = demo.index().segments();
        if (segment + 1 == segments.size()) {
            return OptionalInt.of(demo.meta().lastTic());
        }
        DemoIndex.Segment following = segments.get(segment + 1);
        return following.epoch() == segments.get(segment).epoch()
                ? OptionalInt.of(following.firstTic())
                : OptionalInt.empty();
    }

    /** Applies the frames up to and with this one, and passes each on afterwards. */
    void play(Mirror mirror, int lastFrame, Consumer<Packet.Frame> played) {
        try {
            for (Packet.Frame frame = peek(); frame != null; frame = peek()) {
                if (FrameHeader.read(new WireIn(frame.body()), mirror.moment())
                                .moment()
                                .frame()
                        > lastFrame) {
                    return;
                }
                mirror.apply(frame);
                next = null;
                played.accept(frame);
            }
        } catch (MalformedException e) {
            throw zip.damaged(entry, e.getMessage());
        }
        if (end.isPresent() && end.getAsInt() != mirror.moment().frame()) {
            throw zip.damaged(entry, "the frames end at tic " + mirror.moment().frame() + ", not " + end.getAsInt());
        }
    }

    private Packet.@Nullable Frame peek() {
        if (next == null) {
            next = Packets.next(rest, Packet.Frame.class);
        }
        return next;
    }
}
