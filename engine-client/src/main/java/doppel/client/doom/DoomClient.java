package doppel.client.doom;

import doppel.client.connection.ClientGame;
import doppel.common.doom.content.Library;
import doppel.common.doom.physics.PlayerPredictor;
import doppel.common.doom.world.DoomSchema;
import doppel.common.doom.world.DoomWorld;
import doppel.common.game.Predictor;
import doppel.common.game.Setting;
import doppel.common.state.Schema;
import doppel.common.state.Seat;
import doppel.common.state.World;
import java.util.Optional;

/** Doom as a client needs it. One serves any number of clients on a thread, which then share the reading of a map. */
public final class DoomClient implements ClientGame {
    private final Library library;
    private Setting originSetting = Setting.NONE;
    private Optional<World> origin = Optional.empty();

    public DoomClient(Library library) {
        this.library = library;
    }

    @Override
    public Schema schema() {
        return DoomSchema.SCHEMA;
    }

    @Override
    public Optional<Predictor> predictor(World world, Seat seat) {
        return Optional.of(new PlayerPredictor(new DoomWorld(world), seat.reference()));
    }

    @Override
    public Optional<World> origin(Setting setting) {
        if (!setting.equals(originSetting)) {
            originSetting = setting;
            origin = DoomSchema.origin(library, setting);
        }
        return origin.map(World::copy);
    }
}
