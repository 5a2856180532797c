package doppel.cli.window;

import doppel.cli.serve.LocalServer;
import doppel.client.doom.launch.Host;
import doppel.client.doom.launch.Hosting;
import doppel.common.DoppelException;
import doppel.common.archive.DemoRecorder;
import doppel.common.link.Address;
import doppel.server.admin.Reply;
import doppel.server.room.Room;
import doppel.server.room.RoomSettings;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** The server behind a window, as its menus and console control it. */
record WindowHost(LocalServer server, Optional<DemoRecorder> recorder) implements Host {
    @Override
    public CompletableFuture<String> command(String line) {
        return server.console().run(line).thenApply(Reply::text);
    }

    @Override
    public List<String> commands() {
        return server.console().usages();
    }

    @Override
    public void open(Hosting hosting) {
        RoomSettings alone = server.withRoom(Room::settings);
        RoomSettings open =
                alone.withPlaces(hosting.maxPlayers(), hosting.bots()).withPassword(hosting.password());
        // The password is in force before the port is open.
        server.change(room -> room.setSettings(open));
        try {
            server.listen(new Address(hosting.bind(), hosting.port()));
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
