package doppel.examples.gems;

import static doppel.common.state.Audience.EVERYONE;

import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Row;
import doppel.common.state.Rows;
import doppel.common.state.Table;
import doppel.common.state.World;

/** A player's piece and score. It stays while they are away, for their return. */
final class Gatherer extends Row {
    private static final int STRIDE = 20;
    private static final int DIAGONAL_STRIDE = 14;

    private static final Layout.Builder FIELDS = Layout.named("players");
    private static final Field X = FIELDS.integer("x", EVERYONE);
    private static final Field Y = FIELDS.integer("y", EVERYONE);
    private static final Field SCORE = FIELDS.integer("score", EVERYONE);
    private static final Field SEAT = FIELDS.part(FIELDS.owner("seat"));
    static final Layout LAYOUT = FIELDS.build();

    private Gatherer(Table table, int slot) {
        super(table, slot);
    }

    static Rows<Gatherer> in(World world) {
        return new Rows<>(world, LAYOUT, Gatherer::new);
    }

    void enter(int seat, int x, int y) {
        set(SEAT, seat);
        set(X, x);
        set(Y, y);
    }

    /** {@code step} in gems.js predicts this, and must agree with it. */
    void step(int dx, int dy) {
        int stride = dx != 0 && dy != 0 ? DIAGONAL_STRIDE : STRIDE;
        set(X, Math.max(0, Math.min(Gems.WIDTH, get(X) + dx * stride)));
        set(Y, Math.max(0, Math.min(Gems.HEIGHT, get(Y) + dy * stride)));
    }

    int squaredDistanceTo(Gem gem) {
        int dx = gem.x() - get(X);
        int dy = gem.y() - get(Y);
        return dx * dx + dy * dy;
    }

    int score() {
        return get(SCORE);
    }

    void take(Gem gem) {
        set(SCORE, score() + gem.worth());
    }

    int seat() {
        return get(SEAT);
    }
}
