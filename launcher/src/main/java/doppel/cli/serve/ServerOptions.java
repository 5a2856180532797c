package doppel.cli.serve;

import doppel.cli.process.Terminal;
import doppel.cli.process.UsageException;
import doppel.common.archive.RoomNote;
import doppel.server.assembly.LocalServer;
import doppel.server.game.RoomSettings;
import picocli.CommandLine.Mixin;

/** The options of a server that has one room, behind a window. */
public final class ServerOptions {
    @Mixin
    private RoomOptions room = new RoomOptions();

    @Mixin
    private ReachOptions reach = new ReachOptions();

    /** @param saved the room of the save that is resumed, if any */
    public RoomSettings settings(StorageOptions storage, RoomNote saved) {
        room.resume(saved);
        if (!room.playsDoom()) {
            throw new UsageException("a window shows only doom; run another game with doppel serve --game");
        }
        return room.settings(storage);
    }

    /** Applies the other options to a server that was made with those settings, and opens its ports and console. */
    public void open(LocalServer server, Terminal terminal) {
        server.run(() -> room.apply(server.server().rooms().find("").orElseThrow(), server, terminal));
        server.endpoints().open(reach.settings(terminal.home()));
        StandardConsole.start(server, terminal, terminal::stop);
    }
}
