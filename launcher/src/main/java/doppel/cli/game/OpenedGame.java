package doppel.cli.game;

import doppel.common.archive.RoomNote;
import doppel.common.archive.SaveFile;
import doppel.common.archive.SaveFolder;
import doppel.common.archive.SavedGame;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.Library;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomSchema;
import doppel.common.identity.KeyRing;
import doppel.common.option.HostingOptions;
import doppel.common.option.OptionValues;
import doppel.common.state.Seat;
import doppel.server.doom.DoomGame;
import doppel.server.doom.plugins.Plugins;
import doppel.server.game.Game;
import doppel.server.room.BotSeats;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A game ready to run, with its files and the save that it goes on from, if any. */
public record OpenedGame(Game game, Content content, Optional<SavedGame> save) {
    public static OpenedGame of(Content content, DoomOptions options) {
        return new OpenedGame(new DoomGame(content, options), content, Optional.empty());
    }

    public static OpenedGame of(SavedGame save, Library library, Consumer<String> warn) {
        Content content = ExistingWorlds.contentOf(save.setting(), library, warn);
        return new OpenedGame(ExistingWorlds.resuming(content), content, Optional.of(save));
    }

    /** The same, counting on from the furthest of its game's saves in the folder where its next ones go. */
    public OpenedGame resumedIn(SaveFolder saves) {
        return new OpenedGame(game, content, save.map(saves::resumed));
    }

    /** The room that the save was made in. A demo and a save of version 1.0 tell only how many bots it had. */
    public RoomNote room() {
        return save.map(saved -> saved.room().name().isEmpty()
                        ? saved.room()
                                .withOptions(OptionValues.NONE.with(HostingOptions.BOTS, BotSeats.count(saved.world())))
                        : saved.room())
                .orElse(RoomNote.NONE);
    }

    /**
     * The usual name, unless this machine played the save only under others, whose keys have the bodies.
     *
     * @param preferred the seat to take, if several are this machine's
     */
    public String nameToResumeAs(String usual, @Nullable Seat preferred, KeyRing keys) {
        List<Seat> seats =
                save.stream().flatMap(saved -> Seat.in(saved.world()).stream()).toList();
        if (keys.knownKeyOf(usual)
                .filter(key -> seats.stream().anyMatch(seat -> seat.key().equals(key)))
                .isPresent()) {
            return usual;
        }
        return Stream.concat(Stream.ofNullable(preferred), seats.stream())
                .filter(seat ->
                        keys.knownKeyOf(seat.name()).filter(seat.key()::equals).isPresent())
                .map(Seat::name)
                .findFirst()
                .orElse(usual);
    }

    /** Reads a save, and looks for its files beside it too. */
    public static OpenedGame of(Path file, Library library, Consumer<String> warn) {
        return of(file, library, Plugins.NONE, warn);
    }

    static OpenedGame of(Path file, Library library, Plugins plugins, Consumer<String> warn) {
        SavedGame save = SaveFile.read(file, DoomSchema.SCHEMA);
        ExistingWorlds.requirePlayable(file, save, plugins);
        Content content = ExistingWorlds.contentOf(save.setting(), library.beside(file), warn);
        return new OpenedGame(ExistingWorlds.resuming(content).withPlugins(plugins), content, Optional.of(save));
    }
}
