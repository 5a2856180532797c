package doppel.cli.serve;

import doppel.cli.game.OpenedGame;
import doppel.cli.game.WorldOptions;
import doppel.cli.process.Terminal;
import doppel.common.archive.SaveFile;
import doppel.common.archive.SavedGame;
import doppel.common.doom.content.Content;
import doppel.server.assembly.LocalServer;
import doppel.server.game.Game;
import doppel.server.game.RoomSettings;
import doppel.server.host.OpenRoom;
import doppel.server.room.Jpeg;
import doppel.server.room.Room;
import doppel.server.room.Storage;
import java.util.Optional;
import java.util.SplittableRandom;
import picocli.CommandLine.Mixin;

/** All that can be said of one room of a dedicated server, on the command line or in its table of the config file. */
final class DedicatedRoomOptions {
    @Mixin
    private WorldOptions world = new WorldOptions();

    @Mixin
    private RoomOptions room = new RoomOptions();

    @Mixin
    private StorageOptions storage = new StorageOptions();

    /** Opens the room, and returns what makes others like it. */
    RoomMaker open(LocalServer server, Games games, Terminal terminal) {
        Storage files = new Storage(storage.saves(terminal.home()), Jpeg::encode);
        RoomSettings settings = room.settings(storage);
        Optional<Content> content = Optional.empty();
        Room made;
        if (room.game().equalsIgnoreCase(Games.DOOM)) {
            OpenedGame opening = world.open(terminal, files.saves(), new SplittableRandom()::nextLong);
            content = Optional.of(opening.content());
            made = new Room(opening.game(), opening.save(), settings, files, server.worker());
        } else {
            Game other = games.named(room.game());
            Optional<SavedGame> save = world.save(files.saves()).map(file -> SaveFile.read(file, other.schema()));
            made = new Room(other, save, settings, files, server.worker());
        }
        OpenRoom entry = server.add(made);
        server.run(() -> room.apply(entry, server));
        return new RoomMaker(server, games, room.game(), content, room.values(storage), files);
    }

    /** Starts the room's demo, if one was asked for. */
    void record(LocalServer server) {
        storage.record()
                .ifPresent(file -> server.run(() -> server.server()
                        .room(room.name())
                        .orElseThrow()
                        .broadcast()
                        .startRecording(file)));
    }
}
