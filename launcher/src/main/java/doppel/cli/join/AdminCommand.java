package doppel.cli.join;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.cli.process.Terminal;
import doppel.cli.process.UsageException;
import doppel.client.finding.RefusedException;
import doppel.client.finding.RoomRoute;
import doppel.common.identity.PlayerKey;
import doppel.common.socket.Network;
import doppel.common.text.PlainText;
import doppel.common.wire.JsonText;
import doppel.common.wire.Service;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code doppel admin}. */
@Command(
        name = "admin",
        sortOptions = false,
        description = "Use a server's console from afar, over TLS or on its own machine.")
public final class AdminCommand implements Callable<Integer> {
    private static final int LINE_CHARACTERS = 2000;

    private final Terminal terminal;

    @Parameters(index = "0", arity = "0..1", paramLabel = "HOST[:PORT]", description = "The server, or a room's code.")
    private @Nullable String server;

    @Parameters(
            index = "1..*",
            paramLabel = "COMMAND",
            description = "A console command; help lists them. Default: each line of standard input.")
    private List<String> words = new ArrayList<>();

    @Option(names = "--room", paramLabel = "NAME", description = "The room to act on. Default: the server's first.")
    private String room = "";

    @Option(names = "--show-key", description = "Print this user's key, for a server's --admin-key.")
    private boolean showKey;

    @Mixin
    private FindOptions finding = new FindOptions();

    public AdminCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        if (server == null && !showKey) {
            throw new UsageException("name the server, as HOST[:PORT]");
        }
        PlayerKey key = terminal.home().adminKey();
        if (server == null || showKey) {
            String text = PlayerKey.text(key.publicKey());
            terminal.result(text, Map.of("key", text));
            return 0;
        }
        try (Network network = new Network();
                BufferedReader in = terminal.in()) {
            RoomRoute found =
                    finding.finder(network, terminal.home(), mismatch -> {}).find(server);
            RoomRoute route = room.isEmpty() ? found : found.inRoom(room);
            Stream<String> lines = words.isEmpty() ? in.lines() : Stream.of(String.join(" ", words));
            long failed = lines.map(line -> line.replace("\uFEFF", "").strip())
                    .filter(line -> !line.isEmpty() && !run(route, key, line))
                    .count();
            return failed == 0 ? 0 : 1;
        }
    }

    /** A refusal is that command's reply, as at the server's own console. Any other failure ends the session. */
    private boolean run(RoomRoute route, PlayerKey key, String line) {
        try {
            Service.Answer answer =
                    route.server().order(key, route.room().isEmpty() ? line : "in " + route.room() + " " + line);
            Map<String, JsonNode> fields = new LinkedHashMap<>();
            JsonText.read(answer.json()).forEachEntry(fields::put);
            terminal.result(
                    answer.text()
                            .lines()
                            .map(text -> PlainText.line(text, LINE_CHARACTERS))
                            .collect(Collectors.joining("\n")),
                    fields);
            return true;
        } catch (RefusedException refusal) {
            String reason = String.valueOf(refusal.getMessage());
            if (terminal.isJson()) {
                terminal.result(Map.of("error", reason));
            }
            terminal.error(reason);
            return false;
        }
    }
}
