package doppel.cli.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import doppel.cli.Doppel;
import doppel.common.socket.Links;
import doppel.common.wire.JsonText;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Standard output and standard error on pipes that nobody reads. */
class UnreadPipesTest {
    @Test
    void aServerPlaysOnAndObeysSigterm(@TempDir Path home) throws IOException {
        Doppel doppel = new Doppel(home);
        Process server = doppel.process(
                        "serve", "--iwad=builtin", "--bind=127.0.0.1", "--port=0", "--no-lan", "--max-players=200")
                .start();
        try {
            String address = JsonText.read(server.inputReader(UTF_8).readLine())
                    .get("listening")
                    .asText();
            // A pipe holds 64 KiB. Replies fill one, and the log of comings and goings the other.
            server.getOutputStream().write("help\n".repeat(200).getBytes(UTF_8));
            server.getOutputStream().flush();
            Links.await().until(() -> server.getInputStream().available() > 40_000);
            for (int visit = 0; visit < 4; visit++) {
                doppel.run("bots", address, "--light", "--count=99", "--name", "語".repeat(29), "--seconds=0", "--json")
                        .json();
            }
            assertThat(server.getErrorStream().available()).as("of 90 kB").isBetween(32_000, 66_000);

            assertThat(doppel.run("bots", address, "--light", "--seconds", 0.5, "--json")
                            .json()
                            .get("frames")
                            .asInt())
                    .isPositive();
            server.toHandle().destroy();
            assertThat(server.onExit().orTimeout(50, TimeUnit.SECONDS).join().exitValue())
                    .isZero();
        } finally {
            server.destroyForcibly();
        }
    }

    @Test
    void aLogThatOverflowsSaysHowMuchIsMissing() {
        CompletableFuture<Void> blocked = new CompletableFuture<>();
        CompletableFuture<Void> reading = new CompletableFuture<>();
        ByteArrayOutputStream read = new ByteArrayOutputStream();
        QueuedOutput log = QueuedOutput.start(
                new PrintStream(read) {
                    @Override
                    public void flush() {
                        blocked.complete(null);
                        reading.join();
                    }
                },
                "test");
        log.stopWaiting();
        log.write('a');
        blocked.join();

        log.write(new byte[QueuedOutput.QUEUE_BYTES], 0, QueuedOutput.QUEUE_BYTES);
        log.write(new byte[123], 0, 123);
        reading.complete(null);

        Links.await()
                .until(() ->
                        read.toString(UTF_8).endsWith("123 bytes are missing here, as nothing was reading them\n"));
        assertThat(read.size()).isGreaterThan(QueuedOutput.QUEUE_BYTES);
    }
}
