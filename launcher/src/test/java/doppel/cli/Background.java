package doppel.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.cli.process.Home;
import doppel.cli.process.Terminal;
import doppel.common.socket.Links;
import doppel.common.wire.JsonText;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A command that runs on a thread of this process, prints JSON and takes console commands. */
public final class Background implements AutoCloseable {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private final Pipe console = Pipe.open();
    private final Terminal terminal;
    private final CompletableFuture<Integer> status;
    private int linesRead;

    Background(Home home, Map<String, String> environment, List<String> arguments) throws IOException {
        terminal = new Terminal(Channels.newInputStream(console.source()), out, err, home).withEnvironment(environment);
        String[] words = Stream.concat(arguments.stream(), Stream.of("--json")).toArray(String[]::new);
        status = CompletableFuture.supplyAsync(() -> Main.run(terminal, words), task -> new Thread(task).start());
    }

    public JsonNode next() {
        Links.await().until(() -> status.isDone() || lines().size() > linesRead);
        assertThat(lines()).as(errors()).hasSizeGreaterThan(linesRead);
        return JsonText.read(lines().get(linesRead++));
    }

    private List<String> lines() {
        String text = out.toString(UTF_8);
        return text.substring(0, text.lastIndexOf('\n') + 1).lines().toList();
    }

    public String errors() {
        return err.toString(UTF_8);
    }

    public JsonNode ask(String line) {
        try {
            console.sink().write(UTF_8.encode(line + "\n"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return next();
    }

    /** Waits for its end. */
    public int status() {
        return status.orTimeout(60, TimeUnit.SECONDS).join();
    }

    /** Stops it as SIGTERM does, and waits for that. */
    @Override
    public void close() throws IOException {
        terminal.stop();
        console.sink().close();
        status();
    }
}
