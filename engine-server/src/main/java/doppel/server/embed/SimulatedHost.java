package doppel.server.embed;

import doppel.common.link.Faults;
import doppel.common.link.FaultyLink;
import doppel.common.link.SimulatedNetwork;
import doppel.common.state.World;
import doppel.server.admission.Bans;
import doppel.server.game.Game;
import doppel.server.game.RoomSettings;
import doppel.server.host.Server;
import doppel.server.room.Room;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/** One room of a game on a {@link SimulatedNetwork}, for tests: it runs only as the network's clock is advanced. */
public final class SimulatedHost {
    private final SimulatedNetwork network;
    private final Server server = new Server(new Bans(null), Runnable::run);
    private final Room room;

    public SimulatedHost(SimulatedNetwork network, Game game, Path saves) {
        this.network = network;
        this.room = new Room(game, Optional.empty(), RoomSettings.DEFAULT, GameHost.storage(saves), Runnable::run);
        server.add(room);
        network.start(server::update, Duration.ofMillis(1));
    }

    /** A link for a client, which can be stalled and cut. */
    public FaultyLink connect(Faults faults) {
        return network.connect(server::accept, faults);
    }

    /** The server's world, with every field. */
    public World world() {
        return room.world();
    }
}
