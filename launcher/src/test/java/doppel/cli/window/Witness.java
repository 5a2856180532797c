package doppel.cli.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import doppel.client.connection.Client;
import doppel.client.connection.Login;
import doppel.common.doom.world.DoomSchema;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import doppel.common.link.Address;
import doppel.common.socket.Network;
import doppel.common.state.World;
import java.util.Optional;

/** A spectator with no window, by which a test knows what the keys that it presses have done. */
final class Witness implements AutoCloseable {
    private final Network network = new Network();
    private final Client client;
    private World seen;
    private DoomWorld doom;

    Witness(Address server) {
        Login login = Login.of("Witness", null).asSpectator();
        client = new Client(network.connect(server), login, () -> DoomSchema.SCHEMA);
        await().atMost(GameWindow.PATIENCE).pollInSameThread().until(() -> doom() != null);
    }

    void catchUp() {
        client.update(System.nanoTime());
        if (client.mirror().hasWorld() && client.mirror().world() != seen) {
            seen = client.mirror().world();
            doom = new DoomWorld(seen);
        }
    }

    DoomWorld doom() {
        catchUp();
        assertThat(client.state().isOver()).as(client.reason()).isFalse();
        return doom;
    }

    boolean isPaused() {
        catchUp();
        return client.mirror().moment().paused();
    }

    static Optional<Thing> bodyOf(String name, DoomWorld doom) {
        return doom.players().stream()
                .filter(player -> player.name().equals(name) && player.isPlaying())
                .findFirst()
                .map(Player::body);
    }

    @Override
    public void close() {
        client.close();
        network.close();
    }
}
