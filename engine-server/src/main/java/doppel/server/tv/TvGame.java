package doppel.server.tv;

import doppel.common.game.Setting;
import doppel.common.state.Schema;
import doppel.common.state.World;
import doppel.server.game.Game;
import doppel.server.game.TvDirector;
import java.util.Optional;
import java.util.function.Function;

/**
 * All that a relay knows of the game that it shows.
 *
 * @param gameClass the class beside which the game's {@code web} folder is
 * @param origins gives a map as its file has it, if this machine has that, so that viewers who have it too join sooner
 */
public record TvGame(
        Schema schema, Class<?> gameClass, TvDirector director, Function<Setting, Optional<World>> origins) {
    public static TvGame of(Game game) {
        return new TvGame(game.schema(), game.getClass(), game.director(), setting -> game.origin(setting.map()));
    }
}
