package doppel.cli.embedding;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.cli.Main;
import doppel.cli.process.Home;
import doppel.cli.process.Terminal;
import doppel.common.link.Address;
import doppel.common.web.JsonText;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** {@code doppel serve} on a thread of this process, which is quicker to start than another. */
final class LocalServe implements AutoCloseable {
    private final Writer console;
    private final BufferedReader replies;
    private final Terminal terminal;
    private final CompletableFuture<Integer> status;
    private final Address address;

    LocalServe(Path home, Object... flags) throws IOException {
        Pipe in = Pipe.open();
        Pipe out = Pipe.open();
        console = Channels.newWriter(in.sink(), UTF_8);
        replies = new BufferedReader(Channels.newReader(out.source(), UTF_8));
        terminal = new Terminal(
                Channels.newInputStream(in.source()), Channels.newOutputStream(out.sink()), System.err, Home.at(home));
        String[] words = Stream.concat(
                        Stream.of("serve", "--json", "--bind", "127.0.0.1", "--port", 0), Stream.of(flags))
                .map(String::valueOf)
                .toArray(String[]::new);
        status = CompletableFuture.supplyAsync(
                () -> {
                    try (Pipe.SinkChannel ended = out.sink()) {
                        return Main.run(terminal, words);
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                },
                task -> new Thread(task, "serve").start());
        address = Address.parse(next().required("listening").asText());
    }

    Address address() {
        return address;
    }

    JsonNode ask(String line) throws IOException {
        console.write(line + "\n");
        console.flush();
        return next();
    }

    private JsonNode next() throws IOException {
        String line = replies.readLine();
        assertThat(line).as("the server's answer").isNotNull();
        return JsonText.read(line);
    }

    /** Stops it as a signal would, and checks that it ended well. */
    @Override
    public void close() throws IOException {
        try (console;
                replies) {
            terminal.stop();
            assertThat(status.join()).isZero();
        }
    }
}
