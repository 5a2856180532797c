package doppel.common.archive;

import doppel.common.mirror.Mirror;
import doppel.common.state.Moment;
import doppel.common.state.Schema;
import doppel.common.state.World;
import doppel.common.wire.Baseline;
import doppel.common.wire.MalformedException;
import doppel.common.wire.Packet;
import org.jspecify.annotations.Nullable;

/** Rebuilds the world at the start of a demo's segments. It keeps the last baseline, which most of them share. */
final class Keyframes {
    private final Demo demo;
    private final Schema schema;
    private @Nullable World baseline;
    private int baselineNumber;

    /** @param schema what to read into */
    Keyframes(Demo demo, Schema schema) {
        this.demo = demo;
        this.schema = demo.zip().within(SaveFile.HEADER, () -> StoredSchema.requireGame(demo.schema(), schema));
    }

    /** A new mirror, ready for the segment's first frame. */
    Mirror restore(int segment) {
        DemoIndex.Segment listed = demo.index().segments().get(segment);
        World world = baseline(listed.baseline()).copy();
        return demo.zip().decode(DemoEntries.keyframe(segment), packets -> {
            Packet.Offer offer = Packets.first(packets, Packet.Offer.class);
            Moment moment = Baseline.apply(packets, demo.schema(), world);
            if (moment.frame() != listed.firstTic() || offer.epoch() != listed.epoch()) {
                throw new MalformedException("the keyframe is not the one that the index lists");
            }
            Mirror mirror = new Mirror(false);
            mirror.setSeat(offer.seat());
            mirror.begin(demo.schema(), world, offer.setting(), moment);
            return mirror;
        });
    }

    private World baseline(int number) {
        if (baseline == null || baselineNumber != number) {
            baseline = demo.zip().decode(DemoEntries.baseline(number), packets -> {
                World world = new World(schema);
                Baseline.apply(packets, demo.schema(), world);
                return world;
            });
            baselineNumber = number;
        }
        return baseline;
    }
}
