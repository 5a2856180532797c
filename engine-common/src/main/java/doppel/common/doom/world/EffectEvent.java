package doppel.common.doom.world;

import static doppel.common.state.Audience.EVERYONE;

import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.Types;
import doppel.common.math.Fixed;
import doppel.common.state.Event;
import doppel.common.state.Field;
import doppel.common.state.Layout;

/**
 * Something to see that touches nothing and soon ends, such as a puff, blood or fog. It is no row: each client animates
 * its own.
 *
 * @param type the type of thing that it looks like
 * @param frame its first frame
 */
public record EffectEvent(int type, int frame, int x, int y, int z) {
    public static final int RANGE = Fixed.of(2500);

    /** An effect whose patched frames never end is dropped after this long. */
    public static final int MAX_TICS = 10 * Definitions.TICS_PER_SECOND;

    private static final Layout.Builder FIELDS = Layout.named("effect");
    private static final Field TYPE = FIELDS.integer("type", EVERYONE);
    private static final Field FRAME = FIELDS.integer("frame", EVERYONE);
    private static final Field X = FIELDS.length("x", EVERYONE);
    private static final Field Y = FIELDS.length("y", EVERYONE);
    private static final Field Z = FIELDS.length("z", EVERYONE);
    public static final Layout LAYOUT = FIELDS.build();

    public static EffectEvent of(Event event) {
        return new EffectEvent(event.get(TYPE), event.get(FRAME), event.get(X), event.get(Y), event.get(Z));
    }

    /** Fills an event of this layout. The place is cut to whole units, which encode shortest. */
    public static Event write(Event event, int type, int frame, int x, int y, int z) {
        return event.with(TYPE, type)
                .with(FRAME, frame)
                .with(X, x & -Fixed.ONE)
                .with(Y, y & -Fixed.ONE)
                .with(Z, z & -Fixed.ONE);
    }

    /** How far it has risen after some tics, in map units. Smoke drifts up; blood jumps and falls, to the floor at most. */
    public double rise(double tics) {
        return switch (type) {
            case Types.PUFF, Types.SMOKE -> tics;
            case Types.BLOOD -> tics * (2.5 - tics / 2);
            default -> 0;
        };
    }
}
