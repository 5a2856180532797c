package doppel.cli.window;

import doppel.cli.join.FindOptions;
import doppel.client.doom.launch.ServerBrowser;
import doppel.client.finding.Finder;
import doppel.common.doom.world.DoomSchema;
import doppel.common.socket.Network;
import doppel.common.socket.ServerTrust;
import doppel.common.wire.Service;

/** Looks for games on behalf of the menus. A listing gives nothing away, so no certificate is asked about here. */
record WindowServerBrowser() implements ServerBrowser {
    @Override
    public Finder.Survey search(String lobby) {
        try (Network network = new Network()) {
            return finder(network, lobby).survey(DoomSchema.GAME, true);
        }
    }

    @Override
    public Service.RoomList rooms(String address, String lobby) {
        try (Network network = new Network()) {
            return finder(network, lobby).find(address).server().rooms();
        }
    }

    private static Finder finder(Network network, String lobby) {
        return new FindOptions().withLobby(lobby).finder(network, address -> ServerTrust.ANYONE);
    }
}
