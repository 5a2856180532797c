package doppel.cli.game;

import doppel.cli.process.Home;
import doppel.common.DoppelException;
import doppel.common.archive.SavedGame;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.Library;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomSchema;
import doppel.common.doom.world.Mode;
import doppel.common.game.Setting;
import doppel.common.state.World;
import doppel.common.wire.SchemaMatch;
import doppel.server.doom.DoomGame;
import doppel.server.doom.plugins.Plugins;
import doppel.server.replication.Outbox;
import doppel.server.running.Jpeg;
import doppel.server.running.RoomStage;
import doppel.server.running.Storage;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/** What the commands do with a world of Doom that comes from a save, a demo or another host. */
public final class ExistingWorlds {
    private ExistingWorlds() {}

    /** Finds the files of a save or a demo by hash. Those that are missing are named, and stand-ins take their place. */
    public static Content contentOf(Setting setting, Library library, Consumer<String> warn) {
        Library.Found found = library.find(setting.content(), setting.map());
        found.notes().forEach(warn);
        return found.content();
    }

    /** Doom for a world that exists already, and so has its own options. */
    public static DoomGame resuming(Content content) {
        return new DoomGame(content, DoomOptions.of(Mode.COOP));
    }

    /** The same, with this machine's copies of a setting's files. */
    public static DoomGame resuming(Setting setting, Home home, Consumer<String> warn) {
        return resuming(contentOf(setting, home.library(), warn));
    }

    /** A top-down JPEG of a world, if it is one of Doom. */
    public static Optional<byte[]> pictureOf(World world) {
        if (!world.schema().game().equals(DoomSchema.GAME)) {
            return Optional.empty();
        }
        World own = SchemaMatch.convert(world, DoomSchema.SCHEMA);
        return Storage.picture(resuming(Content.builtin()), own, Jpeg::encode);
    }

    /** The rules check what the tables point to as they take a world over, but cannot say which file it came from. */
    public static void requirePlayable(Path file, SavedGame save) {
        requirePlayable(file, save, Plugins.NONE);
    }

    static void requirePlayable(Path file, SavedGame save, Plugins plugins) {
        try {
            resuming(Content.builtin())
                    .withPlugins(plugins)
                    .open(save.world(), new RoomStage(new Outbox(DoomSchema.SCHEMA)));
        } catch (DoppelException e) {
            throw new DoppelException(file + " cannot be resumed: " + e.getMessage(), e);
        }
    }
}
