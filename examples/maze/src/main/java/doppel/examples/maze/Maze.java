package doppel.examples.maze;

import doppel.client.connection.ClientGame;
import doppel.common.state.Schema;
import doppel.common.state.World;
import doppel.common.text.BundledText;
import doppel.server.game.Game;
import doppel.server.game.Quorum;
import doppel.server.game.Rules;
import doppel.server.game.Stage;
import java.util.List;

/** The game as the engine sees it. */
public final class Maze implements Game, ClientGame {
    static final int PLAYERS = 2;
    static final int DX = 0;
    static final int DY = 1;

    private static final Schema SCHEMA = Schema.of(
            "maze",
            30,
            List.of(Runner.LAYOUT, Board.LAYOUT),
            List.of(),
            List.of(new Schema.Control("dx", -1, 1), new Schema.Control("dy", -1, 1)));

    private final Grid grid;

    public Maze() {
        this(BundledText.read(Maze.class, "maze.txt"));
    }

    /** @param text a maze for new games, as {@link Grid} describes it */
    public Maze(String text) {
        this.grid = Grid.parse(text);
    }

    @Override
    public Schema schema() {
        return SCHEMA;
    }

    @Override
    public Quorum quorum() {
        return Quorum.of(PLAYERS);
    }

    @Override
    public void start(World world) {
        Board.create(world, grid);
        for (int player = 0; player < PLAYERS; player++) {
            Runner.in(world).create().goToStart(grid);
        }
    }

    @Override
    public Rules open(World world, Stage stage) {
        return new Race(world, stage);
    }
}
