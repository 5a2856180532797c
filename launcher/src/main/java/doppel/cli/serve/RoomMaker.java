package doppel.cli.serve;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.doom.content.Content;
import doppel.common.doom.world.MatchFlag;
import doppel.common.doom.world.Mode;
import doppel.common.text.PlainText;
import doppel.server.assembly.LocalServer;
import doppel.server.doom.DoomGame;
import doppel.server.doom.DoomOptions;
import doppel.server.game.Game;
import doppel.server.game.RoomSettings;
import doppel.server.host.RoomPlan;
import doppel.server.room.Room;
import doppel.server.room.Storage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;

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
        RoomSettings pattern,
        Storage storage,
        boolean migration)
        implements Function<RoomPlan, Room> {
    private static final int MAX_LIMIT = 9999;

    @Override
    public Room apply(RoomPlan plan) {
        Options options = new Options(plan.options());
        int most = plan.temporary() ? pattern.maxPlayers() : Limits.PLAYERS;
        int players = options.number("max-players", pattern.maxPlayers(), 1, most);
        RoomSettings settings = new RoomSettings(
                plan.name(),
                players,
                pattern.maxSpectators(),
                pattern.rate(),
                plan.password(),
                options.number("bots", 0, 0, players),
                pattern.saveCopies(),
                // Strangers do not get to fill the disk.
                plan.temporary() ? 0 : pattern.autosaveSeconds());
        String name = options.text("game", usualGame);
        Game game = name.equalsIgnoreCase(Games.DOOM) ? doom(options) : games.named(name);
        options.requireAllTaken();
        Room room = new Room(game, Optional.empty(), settings, storage, server.worker());
        if (migration) {
            server.allowMigration(room);
        }
        return room;
    }

    private Game doom(Options given) {
        DoomOptions options = DoomOptions.of(Mode.named(given.text("mode", "coop")))
                .withMap(given.text("map", ""))
                .withSkill(given.number("skill", 3, 1, 5))
                .withLimits(given.number("frag-limit", 0, 0, MAX_LIMIT), given.number("time-limit", 0, 0, MAX_LIMIT))
                .withSeed(new SplittableRandom().nextLong());
        return new DoomGame(
                content.orElseGet(Content::builtin),
                given.isOn("no-monsters") ? options.with(MatchFlag.NO_MONSTERS, true) : options);
    }

    /** Remembers which keys were asked for, to name them when another is given. */
    private static final class Options {
        private final Map<String, String> given;
        private final List<String> known = new ArrayList<>();

        Options(Map<String, String> given) {
            this.given = given;
        }

        String text(String key, String usual) {
            known.add(key);
            return PlainText.line(given.getOrDefault(key, usual), Limits.NAME_CHARACTERS);
        }

        int number(String key, int usual, int least, int most) {
            String text = text(key, String.valueOf(usual));
            if (!text.matches("\\d{1,4}") || Integer.parseInt(text) < least || Integer.parseInt(text) > most) {
                throw new DoppelException(key + " is a number from " + least + " to " + most);
            }
            return Integer.parseInt(text);
        }

        boolean isOn(String key) {
            String text = text(key, "false");
            if (!text.matches("true|false")) {
                throw new DoppelException(key + " is true or false");
            }
            return text.equals("true");
        }

        void requireAllTaken() {
            if (!known.containsAll(given.keySet())) {
                throw new DoppelException("the options of such a room are " + String.join(", ", known));
            }
        }
    }
}
