package doppel.server.admin;

import doppel.common.DoppelException;
import doppel.common.game.OptionEffect;
import doppel.common.option.GameOption;
import doppel.common.option.HostingOptions;
import doppel.common.option.OptionValues;
import doppel.common.text.PlainText;
import doppel.server.game.Quorum;
import doppel.server.game.RoomSettings;
import doppel.server.host.Server;
import doppel.server.room.Room;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Changes the options of running rooms: a room's own here, and its game's through the rules. Call it on the server's
 * thread.
 */
public record RoomChanges(Server server) {
    private static final String SET = "set KEY VALUE";

    List<ConsoleCommand> commands() {
        return List.of(
                new ConsoleCommand(
                        SET,
                        "change an option, by its key in the config file",
                        (name, line) -> ConsoleCommand.apart(
                                server, name, room -> CompletableFuture.completedFuture(set(room, line)))),
                ConsoleCommand.inRoom(
                        server, "options", "list the options, with their values", (room, none) -> list(room)));
    }

    private static Reply list(Room room) {
        Map<String, String> all = new TreeMap<>(room.controls().options());
        all.putAll(hosting(room).given());
        all.put(HostingOptions.PASSWORD.key(), room.settings().password().isPresent() ? "..." : "");
        String text = all.entrySet().stream()
                .map(entry -> entry.getKey() + " = " + entry.getValue())
                .collect(Collectors.joining("\n"));
        return Reply.of(text, "options", all);
    }

    /** The value may be written as the config file has it: after an equals sign, in quotes or as a list. */
    private static Reply set(Room room, String line) {
        String[] words = line.split("\\s*=\\s*|\\s+", 2);
        if (words.length < 2) {
            throw new DoppelException("write it as: " + SET + ", with \"\" for an empty value; options lists the keys");
        }
        String key = words[0].toLowerCase(Locale.ROOT).replace('_', '-').replaceFirst("^--", "");
        String value = words[1].matches("\\[.*]") && !key.equals(HostingOptions.PASSWORD.key())
                ? words[1].replaceAll("^\\[|]$|\"", "").strip()
                : words[1].replaceFirst("^\"(.*)\"$", "$1");
        boolean now = set(room, key, value) == OptionEffect.NOW;
        String shown = key.equals(HostingOptions.PASSWORD.key()) ? "..." : value;
        return new Reply(
                key + " = " + shown + (now ? "" : ", from the next map"),
                Map.of("key", key, "value", shown, "effect", now ? "now" : "next map"));
    }

    /**
     * Changes one option, tells the players, and says when it comes into force.
     *
     * @param value null for the default
     */
    public static OptionEffect set(Room room, String key, @Nullable String value) {
        Optional<GameOption<?>> row = HostingOptions.ALL.stream()
                .filter(known -> known.key().equals(key))
                .findFirst();
        if (row.isPresent()) {
            host(room, row.get(), value);
            return OptionEffect.NOW;
        }
        if (!room.controls().options().containsKey(key)) {
            throw new DoppelException(PlainText.quote(key) + " is no option of a running room; options lists them");
        }
        return room.controls().set(key, value);
    }

    private static void host(Room room, GameOption<?> row, @Nullable String value) {
        Map<String, String> texts = new HashMap<>(hosting(room).given());
        texts.compute(row.key(), (key, old) -> value);
        OptionValues options = new OptionValues(texts);
        options.get(row);
        RoomSettings old = room.settings();
        RoomSettings settings = RoomSettings.of(
                old.name(), row.equals(HostingOptions.PASSWORD) ? Optional.empty() : old.password(), options);
        Quorum quorum = Quorum.of(options);
        if (room.migration().isAllowed() && !options.get(HostingOptions.MIGRATION)) {
            throw new DoppelException(
                    "migration cannot be switched off while the room runs: its standbys hold the game already");
        }
        room.setSettings(settings);
        room.quorum().setQuorum(quorum);
        room.notes().opened(options);
        if (options.get(HostingOptions.MIGRATION) && !room.migration().isAllowed()) {
            room.migration().allow();
        }
    }

    /** All but the password, of which a room has only the verifier. */
    private static OptionValues hosting(Room room) {
        return room.quorum()
                .quorum()
                .toOptions()
                .over(room.notes().note(true).options())
                .with(HostingOptions.BOTS, room.settings().bots())
                .with(HostingOptions.AUTOSAVE, room.settings().autosaveSeconds())
                .with(HostingOptions.MIGRATION, room.migration().isAllowed());
    }
}
