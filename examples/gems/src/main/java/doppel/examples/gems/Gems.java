package doppel.examples.gems;

import static doppel.common.state.Audience.EVERYONE;

import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Schema;
import doppel.common.state.World;
import doppel.server.game.Game;
import doppel.server.game.Rules;
import doppel.server.game.Stage;
import java.util.List;
import java.util.SplittableRandom;

/** The game as the engine sees it. {@code doppel serve --game gems} finds it, so it needs no main method. */
public final class Gems implements Game {
    static final int WIDTH = 800;
    static final int HEIGHT = 500;
    static final int DX = 0;
    static final int DY = 1;

    private static final Layout.Builder TAKEN_FIELDS = Layout.named("taken");
    static final Field TAKEN_X = TAKEN_FIELDS.integer("x", EVERYONE);
    static final Field TAKEN_Y = TAKEN_FIELDS.integer("y", EVERYONE);
    static final Field TAKEN_WORTH = TAKEN_FIELDS.integer("worth", EVERYONE);
    static final Layout TAKEN = TAKEN_FIELDS.build();

    private static final Schema SCHEMA = Schema.of(
            "gems",
            10,
            List.of(Gatherer.LAYOUT, Gem.LAYOUT, GemDice.LAYOUT),
            List.of(TAKEN),
            List.of(new Schema.Control("dx", -1, 1), new Schema.Control("dy", -1, 1)));

    private final int seed;

    public Gems() {
        this(new SplittableRandom().nextInt());
    }

    public Gems(int seed) {
        this.seed = seed;
    }

    @Override
    public Schema schema() {
        return SCHEMA;
    }

    @Override
    public void start(World world) {
        GemDice.in(world).create().seed(seed);
    }

    @Override
    public Rules open(World world, Stage stage) {
        return new Hunt(world, stage);
    }
}
