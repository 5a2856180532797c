package doppel.cli.window;

import doppel.cli.game.AutomaticDemos;
import doppel.cli.game.OpenedGame;
import doppel.cli.process.Terminal;
import doppel.cli.serve.OwnServers;
import doppel.cli.serve.StorageOptions;
import doppel.client.connection.Client;
import doppel.client.connection.Login;
import doppel.client.doom.DoomClient;
import doppel.client.doom.launch.ListenServer;
import doppel.client.doom.launch.Session;
import doppel.client.doom.launch.SessionFiles;
import doppel.client.doom.launch.WindowSession;
import doppel.client.platform.gl.Image;
import doppel.common.DoppelException;
import doppel.common.archive.DemoRecorder;
import doppel.common.archive.RoomNote;
import doppel.common.doom.content.Library;
import doppel.common.option.HostingOptions;
import doppel.common.option.OptionValues;
import doppel.server.assembly.LocalServer;
import doppel.server.game.RoomSettings;
import doppel.server.host.Rooms;
import doppel.server.room.Room;
import doppel.server.running.Storage;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;

/** Starts a server in this process for the window's player, records its game, and joins it. */
final class ListenServers {

    private final Terminal terminal;
    private final StorageOptions storage;
    private final SessionFiles files;
    private final AutomaticDemos demos;
    private final Library library;
    private Optional<Path> namedDemo;

    ListenServers(
            Terminal terminal, StorageOptions storage, SessionFiles files, AutomaticDemos demos, Library library) {
        this.terminal = terminal;
        this.storage = storage;
        this.files = files;
        this.demos = demos;
        this.library = library;
        this.namedDemo = storage.record();
    }

    Session alone(OpenedGame opened, String name) {
        RoomNote saved = opened.room();
        OptionValues options = saved.options().with(HostingOptions.AUTOSAVE, storage.autosaveSeconds());
        String room = Rooms.isName(saved.name()) ? saved.name() : RoomSettings.DEFAULT.name();
        return host(opened, RoomSettings.of(room, Optional.empty(), options), name, server -> {});
    }

    /** @param opener is given the server before anything is recorded, to open its port */
    Session host(OpenedGame opened, RoomSettings settings, String name, Consumer<LocalServer> opener) {
        Login login = Login.of(name, terminal.home().keys().keyOf(name));
        LocalServer server = OwnServers.forRooms(terminal);
        Optional<DemoRecorder> recorder;
        try {
            Storage disk = new Storage(files.saves(), ListenServers::jpeg);
            Room room = new Room(opened.game(), opened.save(), settings, disk, server.worker());
            server.add(room);
            opener.accept(server);
            recorder = record(server, room);
        } catch (RuntimeException e) {
            server.close();
            throw e;
        }
        Client client = new Client(server.connect(), login, new DoomClient(library));
        client.followGame(null, server.endpoints().dialer());
        Optional<ListenServer> host = Optional.of(new WindowServer(server, recorder, terminal.home()));
        // After a handover the server stops, and the player stays on as a guest.
        return new WindowSession(
                client, files, () -> server.thread().ended().isDone() ? Optional.empty() : host, () -> leave(server));
    }

    private void leave(LocalServer server) {
        server.leave();
        server.server().rooms().unsaved().ifPresent(terminal::failAtExit);
    }

    private Optional<DemoRecorder> record(LocalServer server, Room room) {
        Optional<Path> named = namedDemo;
        namedDemo = Optional.empty();
        try {
            return Optional.of(server.server()
                    .ask(() -> named.isPresent()
                            ? room.broadcast().startRecording(named.get())
                            : room.broadcast().recordEachGame(demos::next)));
        } catch (DoppelException e) {
            if (named.isPresent()) {
                throw e;
            }
            terminal.warn(String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }

    /** By stb, since ImageIO can hang a window on macOS. */
    private static byte[] jpeg(int[] pixels, int width, int height) {
        ByteBuffer rgba = ByteBuffer.allocate(pixels.length * Integer.BYTES);
        Arrays.stream(pixels).forEach(rgb -> rgba.putInt(rgb << 8 | 0xFF));
        return new Image(width, height, rgba.array()).jpeg();
    }
}
