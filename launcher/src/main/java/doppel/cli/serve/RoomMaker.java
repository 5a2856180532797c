package doppel.cli.serve;

import static doppel.common.option.HostingOptions.AUTOSAVE;
import static doppel.common.option.HostingOptions.BOTS;
import static doppel.common.option.HostingOptions.MAX_PLAYERS;
import static doppel.common.option.HostingOptions.MAX_SPECTATORS;

import doppel.common.DoppelException;
import doppel.common.doom.content.Content;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.RotationEntry;
import doppel.common.option.GameOption;
import doppel.common.option.HostingOptions;
import doppel.common.option.OptionValues;
import doppel.common.text.PlainText;
import doppel.server.assembly.LocalServer;
import doppel.server.doom.DoomGame;
import doppel.server.doom.plugins.Plugins;
import doppel.server.game.Game;
import doppel.server.game.RoomSettings;
import doppel.server.host.RoomPlan;
import doppel.server.room.Room;
import doppel.server.running.Storage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Makes the rooms that are asked for while the server runs, after the pattern of its first: with the same files, which
 * they share in memory, and within the same limits.
 *
 * @param content of the first room, if that plays Doom
 */
record RoomMaker(
        LocalServer server,
        Games games,
        String usualGame,
        Optional<Content> content,
        Plugins plugins,
        OptionValues pattern,
        Storage storage)
        implements Function<RoomPlan, Room> {
    private static final String GAME = "game";

    /** This bounds a rotation, each of whose maps is read. */
    private static final int STRANGERS_CHARACTERS = 128;

    private static final List<GameOption<?>> INHERITED = List.of(
            MAX_PLAYERS,
            MAX_SPECTATORS,
            AUTOSAVE,
            HostingOptions.RATE,
            HostingOptions.NO_SAVE_COPIES,
            HostingOptions.MIGRATION);

    @Override
    public Room apply(RoomPlan plan) {
        String name = plan.options().getOrDefault(GAME, usualGame);
        boolean doom = name.equalsIgnoreCase(Games.DOOM);
        OptionValues options = read(plan, doom ? DoomOptions.ALL : List.of());
        requireWithin(options, BOTS, 0, options.get(MAX_PLAYERS));
        if (plan.temporary()) {
            requireWithin(options, MAX_PLAYERS, 1, pattern.get(MAX_PLAYERS));
            requireWithin(options, MAX_SPECTATORS, 0, pattern.get(MAX_SPECTATORS));
            // Strangers do not get to fill the disk.
            options = options.with(AUTOSAVE, 0);
        }
        DoomOptions rules =
                new DoomOptions(options, plugins.modes()).withOthers().orSeed(new SplittableRandom().nextLong());
        Game game = doom
                ? new DoomGame(content.orElseGet(Content::builtin), rules).withPlugins(plugins)
                : games.named(name);
        RoomSettings settings = RoomSettings.of(plan.name(), plan.password(), options);
        Room room = new Room(game, Optional.empty(), settings, storage, server.worker());
        RoomOptions.apply(options, room);
        return room;
    }

    private OptionValues read(RoomPlan plan, List<GameOption<?>> gameRows) {
        List<GameOption<?>> rows = Stream.concat(gameRows.stream(), HostingOptions.ALL.stream())
                .filter(row -> row.forStrangers() || !plan.temporary())
                .toList();
        List<String> keys = Stream.concat(Stream.of(GAME), rows.stream().map(GameOption::key))
                .toList();
        if (!keys.containsAll(plan.options().keySet())) {
            throw new DoppelException("the options of such a room are " + String.join(", ", keys));
        }
        Map<String, String> texts = new HashMap<>(pattern.given());
        texts.keySet().retainAll(INHERITED.stream().map(GameOption::key).toList());
        plan.options().forEach((key, text) -> {
            if (plan.temporary() && text.length() > STRANGERS_CHARACTERS) {
                throw new DoppelException(key + " is over the limit of " + STRANGERS_CHARACTERS + " characters");
            }
            texts.put(key, PlainText.line(text));
        });
        OptionValues options = new OptionValues(texts);
        // Reading a value checks it.
        rows.forEach(new DoomOptions(options, plugins.modes())::get);
        for (String entry : plan.temporary() ? options.get(DoomOptions.ROTATION) : List.<String>of()) {
            if (!keys.containsAll(RotationEntry.parse(entry).options().given().keySet())) {
                throw new DoppelException("a rotation here names no files, and only such options as the room may have");
            }
        }
        return options;
    }

    private static void requireWithin(OptionValues options, GameOption<Integer> row, int least, int most) {
        if (options.get(row) > most) {
            throw new DoppelException(row.key() + " is a whole number from " + least + " to " + most);
        }
    }
}
