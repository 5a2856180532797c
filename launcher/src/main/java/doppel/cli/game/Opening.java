package doppel.cli.game;

import doppel.common.DoppelException;
import doppel.common.archive.SaveFile;
import doppel.common.archive.SavedGame;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.Library;
import doppel.common.doom.world.DoomSchema;
import doppel.common.doom.world.Mode;
import doppel.common.state.Audience;
import doppel.common.state.Moment;
import doppel.common.state.World;
import doppel.common.wire.Baseline;
import doppel.server.doom.DoomGame;
import doppel.server.doom.DoomOptions;
import doppel.server.game.Game;
import doppel.server.replication.Outbox;
import doppel.server.room.Storage;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/** A game ready to run, with its files and the save that it goes on from, if any. */
public record Opening(Game game, Content content, Optional<SavedGame> save) {
    public static Opening of(Content content, DoomOptions options) {
        return new Opening(new DoomGame(content, options), content, Optional.empty());
    }

    /** Finds a save's files by hash. Those that are missing are named, and stand-ins take their place. */
    public static Opening of(SavedGame save, Library library, Consumer<String> warn) {
        Library.Found found =
                library.find(save.setting().content(), save.setting().map());
        found.notes().forEach(warn);
        // The options are for a new game only: a save has its own.
        return new Opening(
                new DoomGame(found.content(), DoomOptions.of(Mode.COOP)), found.content(), Optional.of(save));
    }

    /** A top-down JPEG of a world, if it is one of Doom. */
    public static Optional<byte[]> pictureOf(World world) {
        if (!world.schema().game().equals(DoomSchema.SCHEMA.game())) {
            return Optional.empty();
        }
        World own = new World(DoomSchema.SCHEMA);
        Baseline.apply(
                Baseline.encode(
                        new World(world.schema()), world, new Moment(0, world.tic(), 0, false), Audience.SERVER),
                world.schema(),
                own);
        return Storage.picture(new DoomGame(Content.builtin(), DoomOptions.of(Mode.COOP)), own, Jpeg::encode);
    }

    /** Reads a save, and looks for its files beside it too. */
    public static Opening of(Path file, Library library, Consumer<String> warn) {
        SavedGame save = SaveFile.read(file, DoomSchema.SCHEMA);
        requirePlayable(file, save);
        return of(save, library.alsoIn(file.toAbsolutePath().resolveSibling(".").normalize()), warn);
    }

    /** The rules check what the tables point to as they take a world over, but cannot say which file it came from. */
    public static void requirePlayable(Path file, SavedGame save) {
        try {
            new DoomGame(Content.builtin(), DoomOptions.of(Mode.COOP))
                    .open(save.world(), new Outbox(DoomSchema.SCHEMA));
        } catch (DoppelException e) {
            throw new DoppelException(file + " cannot be resumed: " + e.getMessage(), e);
        }
    }
}
