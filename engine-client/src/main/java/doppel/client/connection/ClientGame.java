package doppel.client.connection;

import doppel.common.game.Predictor;
import doppel.common.game.Setting;
import doppel.common.state.Schema;
import doppel.common.state.Seat;
import doppel.common.state.World;
import java.util.Optional;

/** What a client needs to know of its game. */
public interface ClientGame {
    Schema schema();

    /** The prediction of a seat's own player. Without one, they are shown as late as everyone else. */
    default Optional<Predictor> predictor(World world, Seat seat) {
        return Optional.empty();
    }

    /** A new world that holds this machine's copy of the map, so that the server need send only the difference. */
    default Optional<World> origin(Setting setting) {
        return Optional.empty();
    }
}
