package doppel.cli.serve;

import static java.util.Objects.requireNonNull;

import doppel.cli.game.Jpeg;
import doppel.cli.game.Opening;
import doppel.cli.game.WorldOptions;
import doppel.cli.process.Terminal;
import doppel.common.archive.SaveFile;
import doppel.common.archive.SaveFolder;
import doppel.common.archive.SavedGame;
import doppel.common.doom.content.Content;
import doppel.common.text.PlainText;
import doppel.server.game.Game;
import doppel.server.game.RoomSettings;
import doppel.server.host.Hosted;
import doppel.server.room.Room;
import doppel.server.room.Storage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** All that can be said of one room of a dedicated server, on the command line or in its table of the config file. */
final class RoomFlags {
    @Spec
    private @Nullable CommandSpec spec;

    @Option(names = "--game", paramLabel = "NAME", description = "Default: doom. Others come from --game-jar.")
    private String game = Games.DOOM;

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
        if (game.equalsIgnoreCase(Games.DOOM)) {
            Opening opening = world.open(terminal, files.saves(), new SplittableRandom()::nextLong);
            content = Optional.of(opening.content());
            made = new Room(opening.game(), opening.save(), settings, files, server.worker());
        } else {
            Game other = games.named(game);
            made = new Room(other, saveOf(other, files.saves()), settings, files, server.worker());
        }
        Hosted hosted = server.add(made);
        server.run(() -> room.apply(hosted, server));
        return new RoomMaker(server, games, game, content, settings, files, room.migrates());
    }

    private Optional<SavedGame> saveOf(Game other, SaveFolder saves) {
        return Optional.ofNullable(requireNonNull(spec).findOption("--load").<String>getValue())
                .map(given -> !PlainText.isFileName(given) || Files.isRegularFile(Path.of(given))
                        ? Path.of(given)
                        : saves.find(given))
                .map(file -> SaveFile.read(file, other.schema()));
    }

    /** Starts the room's demo, if one was asked for. */
    void record(LocalServer server) {
        storage.record()
                .ifPresent(file -> server.run(
                        () -> server.server().room(room.name()).orElseThrow().record(file)));
    }
}
