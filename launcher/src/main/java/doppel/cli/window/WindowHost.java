package doppel.cli.window;

import doppel.cli.serve.LocalServer;
import doppel.cli.serve.ReachOptions;
import doppel.client.doom.launch.ListenSettings;
import doppel.common.DoppelException;
import doppel.common.archive.DemoRecorder;
import doppel.common.link.Address;
import doppel.server.admin.Console;
import doppel.server.game.RoomSettings;
import doppel.server.host.ServerThread;
import doppel.server.room.Room;
import java.util.Optional;
import java.util.function.Supplier;

/** The server behind a window, as its menus and console control it. */
record WindowHost(LocalServer server, Optional<DemoRecorder> recorder) implements ThreadHost {
    @Override
    public ServerThread thread() {
        return server.thread();
    }

    @Override
    public Console console() {
        return server.console();
    }

    @Override
    public void open(ListenSettings hosting) {
        RoomSettings alone = server.withRoom(Room::settings);
        RoomSettings open = alone.withMaxPlayers(hosting.maxPlayers())
                .withBots(hosting.bots())
                .withPassword(hosting.password());
        // The password is in force before the port is open.
        server.change(room -> room.setSettings(open));
        try {
            server.listen(
                    ReachOptions.at(new Address(hosting.bind(), hosting.port())).listedAt(hosting.lobby()));
            if (hosting.migration()) {
                server.change(server::allowMigration);
            }
        } catch (DoppelException e) {
            server.change(room -> room.setSettings(alone));
            throw e;
        }
    }

    @Override
    public void illustrateRecording(Supplier<byte[]> jpeg) {
        recorder.ifPresent(running -> running.screenshot(() -> Optional.of(jpeg.get())));
    }

    @Override
    public Optional<String> address() {
        return server.address().map(Address::toString);
    }
}
