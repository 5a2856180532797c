package doppel.server.admin;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.archive.SavedGame;
import doppel.common.text.PlainText;
import doppel.server.game.Game;
import doppel.server.host.Server;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Runs an operator's commands on a server. Any thread may use it, but the server's must not wait for a reply. */
public final class Console {
    private final List<Verb> verbs = new ArrayList<>();

    /**
     * @param games gives the game with the files that a save needs
     * @param quit stops the server
     */
    public Console(Server server, Executor worker, Function<SavedGame, Game> games, Runnable quit) {
        verbs.addAll(new PlayVerbs(server, worker, games).all());
        verbs.addAll(new BanVerbs(server).all());
        verbs.addAll(new RoomVerbs(server).all());
        verbs.add(
                new Verb("in ROOM COMMAND", "run a command in another room than the first", (room, rest) -> in(rest)));
        verbs.add(new Verb("help", "list these commands", (room, none) -> CompletableFuture.completedFuture(help())));
        verbs.add(new Verb("quit", "stop the server", (room, none) -> {
            quit.run();
            return CompletableFuture.completedFuture(Reply.of("stopping", "quit", true));
        }));
    }

    /** How each command is called. */
    public List<String> usages() {
        return verbs.stream().map(Verb::usage).toList();
    }

    /** Runs one line. The future ends when the command is done, with a {@link DoppelException} if it failed. */
    public CompletableFuture<Reply> run(String line) {
        return run("", PlainText.line(line, 2 * Limits.CHAT_CHARACTERS));
    }

    private CompletableFuture<Reply> run(String room, String line) {
        String[] words = line.split("\\s+", 2);
        for (Verb verb : verbs) {
            if (verb.name().equalsIgnoreCase(words[0])) {
                return verb.run(room, words.length > 1 ? words[1] : "");
            }
        }
        return CompletableFuture.failedFuture(
                new DoppelException("there is no command " + PlainText.quote(words[0]) + "; help lists them"));
    }

    private CompletableFuture<Reply> in(String rest) {
        String[] words = rest.split("\\s+", 2);
        return words.length == 2
                ? run(words[0], words[1])
                : CompletableFuture.failedFuture(new DoppelException("write it as: in ROOM COMMAND"));
    }

    private Reply help() {
        String text = verbs.stream()
                .map(verb -> String.format(Locale.ROOT, "%-25s %s", verb.usage(), verb.purpose()))
                .collect(Collectors.joining("\n"));
        return Reply.of(text, "commands", usages());
    }
}
