package doppel.server.admin;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.game.Setting;
import doppel.common.text.PlainText;
import doppel.server.game.Game;
import doppel.server.game.GameCommand;
import doppel.server.host.Server;
import doppel.server.room.Room;
import java.io.BufferedReader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs an operator's commands on a server. Any thread may use it, but the server's must not wait for a reply. */
public final class Console {
    private static final Logger LOG = LoggerFactory.getLogger(Console.class);

    private final List<ConsoleCommand> commands = new CopyOnWriteArrayList<>();
    private final Server server;
    private volatile boolean hasRooms = true;

    /**
     * @param games gives the game with the files that a save needs
     * @param quit stops the server
     */
    public Console(Server server, Function<Setting, Game> games, Runnable quit) {
        commands.addAll(new PlayCommands(server, games).all());
        this.server = server;
        commands.addAll(new RoomChanges(server).commands());
        commands.addAll(new BanCommands(server).all());
        commands.addAll(new RoomCommands(server).all());
        commands.add(new ConsoleCommand(
                "in ROOM COMMAND", "run a command in another room than the first", (room, rest) -> in(rest)));
        commands.add(new ConsoleCommand("help", "list these commands", (room, none) -> server.call(() -> help(room))));
        commands.add(new ConsoleCommand("quit", "stop the server", (room, none) -> {
            quit.run();
            return CompletableFuture.completedFuture(Reply.of("stopping", "quit", true));
        }));
    }

    /** Adds a command that takes no argument. It is run on the caller's thread. */
    public void add(String name, String purpose, Supplier<CompletableFuture<Reply>> action) {
        commands.add(new ConsoleCommand(name, purpose, (room, none) -> action.get()));
    }

    /** Adds a command that is run on the server's thread. */
    public void addInServer(String usage, String purpose, Function<String, Reply> action) {
        commands.add(ConsoleCommand.inServer(server, usage, purpose, action));
    }

    /** Drops the other commands, for a server that will have no rooms. */
    public void keepOnly(Set<String> names) {
        commands.removeIf(command -> !names.contains(command.name()));
        hasRooms = false;
    }

    /** How each of the server's own commands is called. */
    public List<String> usages() {
        return commands.stream().map(ConsoleCommand::usage).toList();
    }

    /** Hands on each line that an operator types, on a thread that does not keep the process alive. */
    public static void readLines(BufferedReader in, Consumer<String> answer) {
        Stream<String> lines = in.lines().filter(line -> !line.isBlank()).map(line -> line.replace("\uFEFF", ""));
        Thread reader = new Thread(() -> lines.forEach(answer), "console");
        reader.setUncaughtExceptionHandler((thread, e) -> LOG.warn("the console is closed: {}", e.getMessage()));
        reader.setDaemon(true);
        reader.start();
    }

    /** Runs one line. The future ends when the command is done, with a {@link DoppelException} if it failed. */
    public CompletableFuture<Reply> run(String line) {
        return run("", PlainText.line(line, 2 * Limits.CHAT_CHARACTERS));
    }

    private CompletableFuture<Reply> run(String room, String line) {
        String[] words = line.split("\\s+", 2);
        for (ConsoleCommand command : commands) {
            if (command.name().equalsIgnoreCase(words[0])) {
                return command.run(room, words.length > 1 ? words[1] : "");
            }
        }
        if (!hasRooms) {
            return CompletableFuture.failedFuture(unknown(words[0]));
        }
        return ConsoleCommand.apart(
                server, room, found -> runInGame(found, words[0], words.length > 1 ? words[1] : ""));
    }

    private static CompletableFuture<Reply> runInGame(Room room, String name, String argument) {
        GameCommand command = room.controls().commands().stream()
                .filter(known -> known.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> unknown(name));
        return room.controls()
                .run(command, argument)
                .thenApply(text -> new Reply(
                        text, Map.of("reply", text, "map", room.summary().map(), "tic", room.frame())));
    }

    private static DoppelException unknown(String name) {
        return new DoppelException("there is no command " + PlainText.quote(name) + "; help lists them");
    }

    private CompletableFuture<Reply> in(String rest) {
        String[] words = rest.split("\\s+", 2);
        return words.length == 2
                ? run(words[0], words[1])
                : CompletableFuture.failedFuture(new DoppelException("write it as: in ROOM COMMAND"));
    }

    private Reply help(String room) {
        Map<String, String> purposes = new LinkedHashMap<>();
        commands.forEach(command -> purposes.put(command.usage(), command.purpose()));
        server.room(room)
                .ifPresent(found -> found.controls()
                        .commands()
                        .forEach(command -> purposes.put(command.usage(), command.purpose())));
        String text = purposes.entrySet().stream()
                .map(entry -> String.format(Locale.ROOT, "%-25s %s", entry.getKey(), entry.getValue()))
                .collect(Collectors.joining("\n"));
        return Reply.of(text, "commands", List.copyOf(purposes.keySet()));
    }
}
