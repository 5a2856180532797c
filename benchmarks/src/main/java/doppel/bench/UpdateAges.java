package doppel.bench;

import static java.util.Objects.requireNonNull;

import doppel.common.archive.Demo;
import doppel.common.archive.DemoCursor;
import doppel.common.doom.world.DoomSchema;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.common.mirror.Mirror;
import doppel.common.state.Audience;
import doppel.common.state.Change;
import doppel.common.state.Layout;
import doppel.common.state.Table;
import doppel.common.wire.Baseline;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * How late each update of a thing reached a client, found by playing the client's demo against the server's. An update's
 * age is the frames from the first change that the client lacked to the frame that brought it; 0 is the same frame.
 */
final class UpdateAges {
    /** The upper ends of the bands of distance, in map units. */
    static final int[] BANDS = {256, 512, 768, 1024, 1536, 2048, 3072, 4096, Integer.MAX_VALUE};

    private static final int MAX_AGE = 4096;

    private final long[][] counts = new long[BANDS.length][MAX_AGE + 1];

    /** Counts the updates from this frame on. One that is still owed at the end counts with its age then. */
    void add(Path serverDemo, Path clientDemo, int firstFrame) {
        try (Demo truth = Demo.open(serverDemo);
                Demo seen = Demo.open(clientDemo)) {
            DemoCursor server = new DemoCursor(truth, DoomSchema.SCHEMA);
            DemoCursor client = new DemoCursor(seen, DoomSchema.SCHEMA);
            server.seek(client.position());
            Comparison comparison = new Comparison(server.mirror(), client.mirror());
            int last = Math.min(truth.meta().lastTic(), seen.meta().lastTic());
            for (int frame = client.position() + 1; frame <= last; frame++) {
                server.advanceTo(frame);
                client.advanceTo(frame);
                comparison.settle(frame, frame >= firstFrame, frame == last);
            }
        }
    }

    /** The age that this share of the updates in a range of bands did not exceed. */
    int quantile(int firstBand, int lastBand, double share) {
        long[] byAge = new long[MAX_AGE + 1];
        for (int band = firstBand; band <= lastBand; band++) {
            long[] inBand = counts[band];
            Arrays.setAll(byAge, age -> byAge[age] + inBand[age]);
        }
        double left = share * Arrays.stream(byAge).sum();
        int age = 0;
        for (left -= byAge[0]; left > 0; left -= byAge[age]) {
            age++;
        }
        return age;
    }

    boolean hasUpdatesIn(int band) {
        return Arrays.stream(counts[band]).anyMatch(count -> count > 0);
    }

    /** Follows which things differ between the two, and since when. */
    private final class Comparison implements Mirror.Listener {
        private final Mirror server;
        private final Mirror client;
        private final Map<Integer, Integer> owedSince = new HashMap<>();

        Comparison(Mirror server, Mirror client) {
            this.server = server;
            this.client = client;
            server.addListener(this);
        }

        @Override
        public void changed(Change change) {
            if (change.table().layout() == Thing.LAYOUT
                    && (change.fields() & Thing.LAYOUT.visibleTo(Audience.EVERYONE)) != 0) {
                owedSince.putIfAbsent(change.slot(), server.moment().frame());
            }
        }

        void settle(int frame, boolean counting, boolean last) {
            Table truth = server.world().table(Thing.LAYOUT);
            Table copy = client.world().table(Thing.LAYOUT);
            int own = IntStream.range(0, truth.slots())
                    .filter(slot -> truth.owner(slot) == client.seat())
                    .findFirst()
                    .orElse(-1);
            owedSince.entrySet().removeIf(owed -> {
                int slot = owed.getKey();
                boolean arrived = truth.has(slot) == copy.has(slot)
                        && (!truth.has(slot) || Baseline.differingFields(truth, copy, slot, Audience.EVERYONE) == 0);
                if ((arrived || last) && counting && own >= 0 && slot != own && truth.has(slot)) {
                    counts[band(truth, own, slot)][Math.min(MAX_AGE, frame - owed.getValue())]++;
                }
                return arrived;
            });
        }

        private static int band(Table things, int one, int other) {
            Layout.Position at = requireNonNull(Thing.LAYOUT.position());
            long distance = Fixed.distance(
                            (long) things.current(one, at.x()) - things.current(other, at.x()),
                            (long) things.current(one, at.y()) - things.current(other, at.y()))
                    >> Fixed.BITS;
            int band = 0;
            while (distance > BANDS[band]) {
                band++;
            }
            return band;
        }
    }
}
