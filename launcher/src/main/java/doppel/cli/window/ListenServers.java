package doppel.cli.window;

import doppel.cli.game.OpenedGame;
import doppel.cli.process.Terminal;
import doppel.cli.serve.ServeCommand;
import doppel.cli.serve.StorageOptions;
import doppel.client.connection.Client;
import doppel.client.connection.Login;
import doppel.client.doom.DoomClient;
import doppel.client.doom.launch.ListenServer;
import doppel.client.doom.launch.Session;
import doppel.client.platform.gl.Image;
import doppel.common.DoppelException;
import doppel.common.archive.DemoRecorder;
import doppel.common.archive.SaveFolder;
import doppel.common.doom.content.Library;
import doppel.server.assembly.LocalServer;
import doppel.server.game.RoomSettings;
import doppel.server.room.Room;
import doppel.server.room.Storage;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Starts a server in this process for the window's player, records its game, and joins it. */
final class ListenServers {
    /** Games that are not recorded by name go into this many demos in turn, so that any can be rewound. */
    private static final int AUTOMATIC_DEMOS = 5;

    private final Terminal terminal;
    private final StorageOptions storage;
    private final SaveFolder saves;
    private final Library library;
    private Optional<Path> namedDemo;

    ListenServers(Terminal terminal, StorageOptions storage, SaveFolder saves, Library library) {
        this.terminal = terminal;
        this.storage = storage;
        this.saves = saves;
        this.library = library;
        this.namedDemo = storage.record();
    }

    Session alone(OpenedGame opening, String name) {
        return host(opening, RoomSettings.DEFAULT.withSaving(true, storage.autosaveSeconds()), name, server -> {});
    }

    /** @param opener is given the server before anything is recorded, to open its port */
    Session host(OpenedGame opening, RoomSettings settings, String name, Consumer<LocalServer> opener) {
        Login login = Login.of(name, terminal.home().keys().keyOf(name));
        LocalServer server = ServeCommand.newServer(terminal);
        Optional<DemoRecorder> recorder;
        try {
            Storage files = new Storage(saves, ListenServers::jpeg);
            Room room = new Room(opening.game(), opening.save(), settings, files, server.worker());
            server.add(room);
            opener.accept(server);
            recorder = record(server, room);
        } catch (RuntimeException e) {
            server.close();
            throw e;
        }
        Client client = new Client(server.connect(), login, new DoomClient(library));
        client.followGame(null, server.dialer());
        Optional<ListenServer> host = Optional.of(new WindowServer(server, recorder, terminal.home()));
        // After a handover the server stops, and the player stays on as a guest.
        return new WindowSession(
                client, saves, () -> server.thread().ended().isDone() ? Optional.empty() : host, server::leave);
    }

    private Optional<DemoRecorder> record(LocalServer server, Room room) {
        Optional<Path> named = namedDemo;
        namedDemo = Optional.empty();
        try {
            Path file = named.orElseGet(this::oldestAutomaticDemo);
            return Optional.of(server.server().ask(() -> room.broadcast().startRecording(file)));
        } catch (DoppelException e) {
            if (named.isPresent()) {
                throw e;
            }
            terminal.warn(String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }

    private Path oldestAutomaticDemo() {
        return IntStream.rangeClosed(1, AUTOMATIC_DEMOS)
                .mapToObj(number -> terminal.home().demos().resolve("auto-" + number + DemoRecorder.ENDING))
                .min(Comparator.comparingLong(file -> file.toFile().lastModified()))
                .orElseThrow();
    }

    /** By stb, since ImageIO can hang a window on macOS. */
    private static byte[] jpeg(int[] pixels, int width, int height) {
        ByteBuffer rgba = ByteBuffer.allocate(pixels.length * Integer.BYTES);
        Arrays.stream(pixels).forEach(rgb -> rgba.putInt(rgb << 8 | 0xFF));
        return new Image(width, height, rgba.array()).jpeg();
    }
}
