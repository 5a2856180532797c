package doppel.cli.serve;

import doppel.server.game.RoomSettings;
import picocli.CommandLine.Mixin;

/** The options of a server that has one room, behind a window. */
public final class ServerOptions {
    @Mixin
    private RoomOptions room = new RoomOptions();

    @Mixin
    private ReachOptions reach = new ReachOptions();

    public RoomSettings settings(StorageOptions storage) {
        return room.settings(storage);
    }

    /** Applies the other options to a server that was made with those settings, and opens its ports. */
    public Listening open(LocalServer server) {
        server.run(() -> room.apply(server.server().rooms().find("").orElseThrow(), server));
        return server.listen(reach);
    }
}
