package doppel.client.playback;

import doppel.common.Internal;
import doppel.common.archive.Demo;
import doppel.common.wire.Packet;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The camera of a client's demo, as it was for each picture drawn. */
@Internal
public final class CameraTrack {
    /** The recorded values on either side of a time, and how far from the first to the second it is. */
    public record Span(int[] before, int[] after, double fraction) {}

    private final Demo demo;
    private final TreeMap<Long, int[]> viewpoints = new TreeMap<>();
    private int segment = -1;

    CameraTrack(Demo demo) {
        this.demo = demo;
    }

    Optional<Span> at(double frame) {
        load(demo.index().segmentAt((int) frame));
        double time = frame * Packet.Viewpoint.STEPS_PER_FRAME;
        Map.Entry<Long, int[]> before = viewpoints.floorEntry((long) time);
        Map.Entry<Long, int[]> after = viewpoints.higherEntry((long) time);
        if (before == null || after == null) {
            return Optional.ofNullable(before == null ? after : before)
                    .map(only -> new Span(only.getValue(), only.getValue(), 0));
        }
        return Optional.of(new Span(
                before.getValue(), after.getValue(), (time - before.getKey()) / (after.getKey() - before.getKey())));
    }

    /** The view runs behind the stream, so a time's viewpoints may be stored in a neighbouring segment. */
    private void load(int wanted) {
        if (wanted == segment) {
            return;
        }
        segment = wanted;
        viewpoints.clear();
        int last = Math.min(wanted + 1, demo.index().segments().size() - 1);
        for (int near = Math.max(0, wanted - 1); near <= last; near++) {
            demo.forEachCameraPacket(near, packet -> {
                if (packet instanceof Packet.Viewpoint viewpoint) {
                    viewpoints.put(viewpoint.time(), viewpoint.values());
                }
            });
        }
    }
}
