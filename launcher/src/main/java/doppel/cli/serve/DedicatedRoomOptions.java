package doppel.cli.serve;

import doppel.cli.game.OpenedGame;
import doppel.cli.game.OwnGames;
import doppel.cli.game.WorldOptions;
import doppel.cli.process.Terminal;
import doppel.common.DoppelException;
import doppel.common.archive.SaveFile;
import doppel.common.archive.SaveFolder;
import doppel.common.archive.SavedGame;
import doppel.common.archive.StoredFile;
import doppel.common.doom.content.Content;
import doppel.common.option.HostingOptions;
import doppel.server.assembly.LocalServer;
import doppel.server.game.Game;
import doppel.server.host.OpenRoom;
import doppel.server.room.Room;
import doppel.server.room.SaveSearch;
import doppel.server.running.Jpeg;
import doppel.server.running.Storage;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** All that can be said of one room of a dedicated server, on the command line or in its table of the config file. */
final class DedicatedRoomOptions implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(DedicatedRoomOptions.class);

    @Mixin
    private WorldOptions world = new WorldOptions();

    @Mixin
    private RoomOptions room = new RoomOptions();

    @Mixin
    private StorageOptions storage = new StorageOptions();

    @Option(
            names = "--resume",
            description = "Go on from the room's newest save, or start as the other options say if it has none.")
    private boolean resume;

    private final KeptCodes kept = new KeptCodes();

    /**
     * Opens the room, and returns what makes others like it.
     *
     * @param alone whether it is the server's only room
     */
    RoomMaker open(LocalServer server, Games games, Terminal terminal, int port, boolean alone) {
        Storage files = new Storage(storage.saves(terminal.home()), Jpeg::encode);
        List<String> codes = codes(files.saves(), port, room.code());
        SaveSearch search = new SaveSearch(files.saves(), room.name(), codes);
        Optional<Path> own = resume ? ownSave(search) : Optional.empty();
        Optional<Path> from = own.or(() -> namedSave(search, alone));
        Optional<Content> content = Optional.empty();
        Game game;
        Optional<SavedGame> save;
        if (room.playsDoom()) {
            OpenedGame opened = world.open(terminal, from, new SplittableRandom()::nextLong, true);
            content = Optional.of(opened.content());
            game = opened.game();
            save = opened.save().map(saved -> saved.with(opened.room()));
        } else {
            game = games.named(room.game());
            save = from.map(path -> SaveFile.read(path, game.schema()));
        }
        save.map(SavedGame::room).ifPresent(room::resume);
        from.ifPresent(path -> LOG.info("room {} goes on from {}", room.name(), path));
        Room made = new Room(game, save.map(files.saves()::resumed), room.settings(storage), files, server.worker());
        made.setCode(codes.get(codes.size() - 1));
        if (own.isPresent() && content.isPresent()) {
            world.applyTo(made, terminal);
        }
        OpenRoom entry = server.add(made);
        server.run(() -> room.apply(entry, server, terminal));
        return new RoomMaker(server, games, room.game(), content, world.plugins(), room.values(storage), files);
    }

    /** For a standby, which opens no room: finds the room's files, and returns what makes others like it. */
    RoomMaker prepare(LocalServer server, Games games, Terminal terminal) {
        Optional<Content> content = room.playsDoom()
                ? Optional.of(
                        world.open(terminal, Optional.empty(), () -> 0, true).content())
                : Optional.empty();
        return new RoomMaker(
                server,
                games,
                room.game(),
                content,
                world.plugins(),
                room.values(storage),
                new Storage(storage.saves(terminal.home()), Jpeg::encode));
    }

    /** Notes the code of a room that has been taken over, if it is this one, so that {@code --resume} finds its saves. */
    void keepCode(String name, String code, SaveFolder saves, int port) {
        if (room.name().equalsIgnoreCase(name)) {
            codes(saves, port, Optional.of(code));
        }
    }

    void keepMatches(Room taken) {
        room.keepMatches(taken);
    }

    /** The demo that was asked for, if this is the room of that name. */
    Optional<Path> demoOf(String name) {
        return storage.record().filter(demo -> room.name().equalsIgnoreCase(name));
    }

    private List<String> codes(SaveFolder saves, int port, Optional<String> given) {
        return kept.claim(saves, room.name(), port, room.playsDoom() ? world.mode() : "-", given, resume);
    }

    private static Optional<Path> ownSave(SaveSearch search) {
        StoredFile.list(search.folder().path(), SaveFile.ENDING, damaged -> LOG.warn("{}", damaged.getMessage()));
        return search.own();
    }

    private Optional<Path> namedSave(SaveSearch search, boolean alone) {
        SaveFolder saves = search.folder();
        return world.save(
                saves,
                () -> search.latest()
                        .or(() -> alone ? OwnGames.latest(saves) : Optional.empty())
                        .orElseThrow(() -> new DoppelException(
                                search.none().getMessage() + "; --resume starts a new game when there is none")));
    }

    String name() {
        return room.name();
    }

    /** What was given of all that {@code set} can change. */
    Map<String, String> changeable() {
        Map<String, String> given = new LinkedHashMap<>(room.playsDoom() ? world.changeable() : Map.of());
        given.putAll(room.given());
        given.put(HostingOptions.AUTOSAVE.key(), String.valueOf(storage.autosaveSeconds()));
        return given;
    }

    /** Starts the room's demo, if one was asked for. */
    void record(LocalServer server) {
        storage.record()
                .ifPresent(demo -> server.run(() -> server.server()
                        .room(room.name())
                        .orElseThrow()
                        .broadcast()
                        .startRecording(demo)));
    }

    @Override
    public void close() {
        kept.close();
    }
}
