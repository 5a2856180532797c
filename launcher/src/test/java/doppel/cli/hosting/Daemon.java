package doppel.cli.hosting;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.cli.Main;
import doppel.cli.process.Home;
import doppel.cli.process.Terminal;
import doppel.common.link.Address;
import doppel.common.socket.Links;
import doppel.common.web.JsonText;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** {@code doppel serve} or {@code doppel lobby} on loopback, run by its command line on a thread of this process. */
final class Daemon implements AutoCloseable {
    final JsonNode greeting;
    final Address address;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private final Pipe console;
    private final Terminal terminal;
    private final CompletableFuture<Integer> status;
    private int linesRead;

    private Daemon(Path home, List<Object> arguments) {
        try {
            console = Pipe.open();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        terminal = new Terminal(Channels.newInputStream(console.source()), out, err, Home.at(home));
        String[] words = arguments.stream().map(String::valueOf).toArray(String[]::new);
        status = CompletableFuture.supplyAsync(() -> Main.run(terminal, words), task -> new Thread(task).start());
        greeting = next();
        address = Address.parse(greeting.path("listening").asText());
    }

    /** In the built-in world with no monsters, unless the flags say otherwise. */
    static Daemon serve(Path home, Object... flags) {
        return of(home, "serve --iwad builtin --no-monsters --autosave 0 --lan-port 0", flags);
    }

    static Daemon of(Path home, String command, Object... flags) {
        List<Object> arguments = new ArrayList<>(List.of((command + " --json --bind 127.0.0.1 --port 0").split(" ")));
        arguments.addAll(List.of(flags));
        return new Daemon(home, arguments);
    }

    private JsonNode next() {
        Links.await().until(() -> status.isDone() || lines().size() > linesRead);
        assertThat(lines()).as(err.toString(UTF_8)).hasSizeGreaterThan(linesRead);
        return JsonText.read(lines().get(linesRead++));
    }

    private List<String> lines() {
        String text = out.toString(UTF_8);
        return text.substring(0, text.lastIndexOf('\n') + 1).lines().toList();
    }

    JsonNode ask(String line) {
        try {
            console.sink().write(UTF_8.encode(line + "\n"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return next();
    }

    List<String> players(String room) {
        return ask("in " + room + " status").path("players").findValuesAsText("name");
    }

    String code(String room) {
        return greeting.path("codes").path(room).asText();
    }

    int awaitExit() {
        return status.orTimeout(60, TimeUnit.SECONDS).join();
    }

    /** As SIGTERM does. */
    @Override
    public void close() throws IOException {
        terminal.stop();
        console.sink().close();
        assertThat(awaitExit()).as(err.toString(UTF_8)).isZero();
    }
}
