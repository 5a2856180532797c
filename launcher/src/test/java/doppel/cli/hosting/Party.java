package doppel.cli.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.cli.net.Testbed;
import doppel.client.connection.Client;
import doppel.client.connection.ClientGame;
import doppel.client.connection.ConnectionState;
import doppel.client.connection.Login;
import doppel.client.doom.DoomClient;
import doppel.client.finding.RemoteServer;
import doppel.client.finding.RoomRoute;
import doppel.common.doom.content.Library;
import doppel.common.link.Address;
import doppel.common.link.Link;
import doppel.common.socket.Links;
import doppel.common.socket.Network;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Doom clients on real sockets, which are all updated whenever the test waits. */
final class Party implements AfterEachCallback {
    final Network network = new Network();

    private final List<Client> clients = new ArrayList<>();
    private final ClientGame game = new DoomClient(Library.of(null, List.of()));

    Client connect(Link link, Login login) {
        return connect(link, login, game);
    }

    Client connect(Link link, Login login, ClientGame played) {
        Client client = new Client(link, login, played);
        clients.add(client);
        return client;
    }

    /** Returns once the client is in play, or never will be. */
    Client settle(Client client) {
        until(() -> client.state() == ConnectionState.IN_PLAY || client.state().isOver());
        return client;
    }

    Client apply(Address server, Login login) {
        return settle(connect(network.connect(server), login));
    }

    Client join(Address server, String name) {
        Client client = apply(server, Testbed.login(name));
        assertThat(client.state()).as(client.reason()).isEqualTo(ConnectionState.IN_PLAY);
        return client;
    }

    /** A client that looks for its game when the link is lost. */
    Client follow(RoomRoute destination, Login login) {
        Client client = connect(destination.server().dial(), login);
        client.followGame(destination.home(), destination.dialer());
        return client;
    }

    RemoteServer remote(Address server) {
        return new RemoteServer(() -> network.connect(server));
    }

    void until(BooleanSupplier condition) {
        Links.await().until(() -> {
            clients.forEach(client -> client.update(System.nanoTime()));
            return condition.getAsBoolean();
        });
    }

    static Login login(String name, String room, String password, boolean spectator) {
        return new Login(name, Testbed.login(name).key(), room, password, spectator, "");
    }

    static void assertEnded(Client client, ConnectionState state, String reason) {
        assertThat(client.state()).as(client.reason()).isEqualTo(state);
        assertThat(client.reason()).contains(reason);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        clients.forEach(Client::close);
        network.close();
    }
}
