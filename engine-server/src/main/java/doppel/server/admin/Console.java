package doppel.server.admin;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.PlainText;
import doppel.common.archive.SaveFile;
import doppel.common.archive.SavedGame;
import doppel.server.game.Game;
import doppel.server.host.Server;
import doppel.server.room.Room;
import doppel.server.room.RoomStatus;
import doppel.server.room.Visitor;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Runs an operator's commands on a server. It may be used from any thread but the server's. */
public final class Console {
    private interface Action {
        CompletableFuture<Reply> run(String argument);
    }

    private record Entry(String usage, String purpose, Action action) {
        String name() {
            return usage.split(" ", 2)[0];
        }
    }

    private final Server server;
    private final Executor worker;
    private final Function<SavedGame, Game> games;
    private final List<Entry> entries;

    /**
     * @param games gives the game with the files that a save needs
     * @param quit stops the server
     */
    public Console(Server server, Executor worker, Function<SavedGame, Game> games, Runnable quit) {
        this.games = games;
        this.server = server;
        this.worker = worker;
        this.entries = List.of(
                new Entry(
                        "status",
                        "show the map, the players and the load",
                        inRoom((room, none) -> Reply.of(room.status()))),
                new Entry("save NAME", "save, and send every player a copy", this::save),
                new Entry("load NAME", "go on from a save, or from the latest", this::load),
                new Entry("map NAME", "take everyone to a map", inRoom(Console::map)),
                new Entry("pause", "stop the world", inRoom((room, none) -> pause(room, true))),
                new Entry("resume", "go on after a pause", inRoom((room, none) -> pause(room, false))),
                new Entry("say TEXT", "speak to everyone", inRoom(Console::say)),
                new Entry("bots COUNT", "fill up to so many empty places with bots", inRoom(Console::bots)),
                new Entry("give ABSENT to PLAYER", "hand a body to someone who lost their key", inRoom(Console::give)),
                new Entry("kick NAME", "disconnect a player", inRoom(Console::kick)),
                new Entry(
                        "ban NAME",
                        "disconnect a player and refuse their key",
                        inRoom((room, name) -> ban(room, name, false))),
                new Entry(
                        "ban-address NAME",
                        "disconnect a player and refuse their address",
                        inRoom((room, name) -> ban(room, name, true))),
                new Entry("unban NAME", "lift the bans on a name, key or address", inRoom((room, name) -> unban(name))),
                new Entry("help", "list these commands", none -> CompletableFuture.completedFuture(help())),
                new Entry("quit", "stop the server", none -> {
                    quit.run();
                    return CompletableFuture.completedFuture(Reply.of("stopping", "quit", true));
                }));
    }

    /** How each command is called. */
    public List<String> usages() {
        return entries.stream().map(Entry::usage).toList();
    }

    /** Runs one line. The future ends when the command is done, with a {@link DoppelException} if it failed. */
    public CompletableFuture<Reply> run(String line) {
        String[] words = PlainText.line(line, 2 * Limits.CHAT_CHARACTERS).split("\\s+", 2);
        String argument = words.length > 1 ? words[1] : "";
        for (Entry entry : entries) {
            if (entry.name().equalsIgnoreCase(words[0])) {
                return entry.usage().contains(" ") == !argument.isEmpty()
                        ? entry.action().run(argument)
                        : CompletableFuture.failedFuture(new DoppelException("write it as: " + entry.usage()));
            }
        }
        return CompletableFuture.failedFuture(
                new DoppelException("there is no command \"" + words[0] + "\"; help lists them"));
    }

    private Action inRoom(BiFunction<Room, String, Reply> action) {
        return argument -> server.call(() -> action.apply(room(), argument));
    }

    private Room room() {
        return server.room("").orElseThrow(() -> new DoppelException("no room is running"));
    }

    private CompletableFuture<Reply> save(String name) {
        return server.call(this::room)
                .thenComposeAsync(room -> room.save(name), server::execute)
                .thenApply(saved -> new Reply(
                        "saved " + saved.file(),
                        Map.of("file", saved.file().toAbsolutePath().toString(), "tic", saved.frame())));
    }

    private CompletableFuture<Reply> load(String name) {
        return server.call(this::room)
                .thenComposeAsync(
                        room -> {
                            Path file = room.storage().saves().find(name);
                            SavedGame save = SaveFile.read(file, room.game().schema());
                            Game game = games.apply(save);
                            return server.call(() -> {
                                room.load(game, save);
                                return new Reply(
                                        "loaded " + file,
                                        Map.of(
                                                "file",
                                                file.toAbsolutePath().toString(),
                                                "map",
                                                save.setting().map(),
                                                "tic",
                                                room.status().frame()));
                            });
                        },
                        worker);
    }

    private static Reply map(Room room, String name) {
        room.travel(name);
        RoomStatus status = room.status();
        return new Reply(
                "now on " + status.summary().map(),
                Map.of("map", status.summary().map(), "tic", status.frame()));
    }

    private static Reply pause(Room room, boolean paused) {
        room.setPaused(paused);
        return new Reply(
                paused ? "paused" : "resumed",
                Map.of("paused", paused, "tic", room.status().frame()));
    }

    private static Reply say(Room room, String text) {
        room.say(text);
        return Reply.of("said", "said", text);
    }

    private static Reply bots(Room room, String count) {
        if (!count.matches("\\d{1,4}")) {
            throw new DoppelException("\"" + count + "\" is not a number of bots");
        }
        room.setSettings(room.settings().withPlaces(room.settings().maxPlayers(), Integer.parseInt(count)));
        return Reply.of("up to " + count + " bots play", "bots", room.settings().bots());
    }

    private static Reply give(Room room, String argument) {
        String[] names = argument.split(" to ", 2);
        if (names.length != 2) {
            throw new DoppelException("write it as: give ABSENT to PLAYER");
        }
        room.handOver(names[0].strip(), names[1].strip());
        return Reply.of(names[1] + " now has the body of " + names[0], "given", names[0]);
    }

    private static Reply kick(Room room, String name) {
        room.expel(name, "was kicked");
        return Reply.of("kicked " + name, "kicked", name);
    }

    private Reply ban(Room room, String name, boolean byAddress) {
        Visitor visitor = room.visitor(name);
        if (byAddress || visitor.key().isEmpty()) {
            server.bans().banAddress(visitor.link().peer(), name);
        } else {
            server.bans().banKey(visitor.key(), name);
        }
        room.expel(name, "was banned");
        return Reply.of("banned " + name, "banned", name);
    }

    private Reply unban(String name) {
        if (!server.bans().lift(name)) {
            throw new DoppelException(name + " is not banned");
        }
        return Reply.of("lifted the ban on " + name, "unbanned", name);
    }

    private Reply help() {
        String text = entries.stream()
                .map(entry -> String.format(Locale.ROOT, "%-22s %s", entry.usage(), entry.purpose()))
                .collect(Collectors.joining("\n"));
        return Reply.of(text, "commands", usages());
    }
}
