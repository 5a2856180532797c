package doppel.common.doom.world;

import static doppel.common.state.Audience.SERVER;

import doppel.common.math.Fixed;
import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Row;
import doppel.common.state.Table;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Where a thing has lately been, so that a shot can be judged against what the shooter saw. It is a ring of samples in
 * whole units, one every second tic: a thing that stands still writes nothing.
 */
public final class PositionHistory extends Row {
    public static final int TICS_PER_SAMPLE = 2;

    /** Enough to look 400 ms back from any tic. */
    private static final int SAMPLES = 8;

    private static final Layout.Builder FIELDS = Layout.named("trails");
    private static final List<Field> PLACES = ring("place");
    private static final List<Field> HEIGHTS = ring("z");
    private static final Field THING = FIELDS.reference("thing", Thing.TABLE, SERVER);
    public static final Layout LAYOUT = FIELDS.build();

    PositionHistory(Table table, int slot) {
        super(table, slot);
    }

    private static List<Field> ring(String name) {
        return IntStream.range(0, SAMPLES)
                .mapToObj(index -> FIELDS.integer(name + index, SERVER))
                .toList();
    }

    /** The reference to the thing that it follows. */
    public int thing() {
        return get(THING);
    }

    /** Begins to follow a thing, as if it had always been where it is. */
    public void follow(Thing thing) {
        set(THING, thing.reference());
        for (int sample = 0; sample < SAMPLES; sample++) {
            record(sample, thing);
        }
    }

    /** Notes where the thing is at the end of tic {@code sample * TICS_PER_SAMPLE}. */
    public void record(int sample, Thing thing) {
        set(PLACES.get(sample & (SAMPLES - 1)), (units(thing.x()) << Short.SIZE) | (units(thing.y()) & 0xFFFF));
        set(HEIGHTS.get(sample & (SAMPLES - 1)), units(thing.z()));
    }

    public int x(int sample) {
        return get(PLACES.get(sample & (SAMPLES - 1))) & ~0xFFFF;
    }

    public int y(int sample) {
        return Fixed.of(get(PLACES.get(sample & (SAMPLES - 1))));
    }

    public int z(int sample) {
        return Fixed.of(get(HEIGHTS.get(sample & (SAMPLES - 1))));
    }

    private static int units(int length) {
        return Fixed.floor(length + Fixed.ONE / 2);
    }
}
