package doppel.cli.window;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.Needs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** An X server of the test's own, with no network port, and a keyboard and mouse to work it. */
final class VirtualDisplay implements AutoCloseable {
    private final Path xdotool = Needs.program("xdotool");
    private final Process server;
    private final String name;

    VirtualDisplay(int width, int height, String... options) throws IOException {
        List<String> command = new ArrayList<>(List.of(Needs.program("Xvfb").toString()));
        // Without -noreset it would restart whenever xdotool is its last client, and turn the game away.
        command.addAll(List.of("-displayfd", "1", "-nolisten", "tcp", "-noreset"));
        command.addAll(List.of("-screen", "0", width + "x" + height + "x24"));
        command.addAll(List.of(options));
        server = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        String number = server.inputReader().readLine();
        Needs.that(number != null, "Xvfb does not start here");
        name = ":" + number;
    }

    String name() {
        return name;
    }

    /** Runs xdotool to its end, and returns what it printed. */
    String xdotool(String... arguments) {
        ProcessBuilder builder = new ProcessBuilder(Stream.concat(Stream.of(xdotool.toString()), Stream.of(arguments))
                .toList());
        builder.environment().put("DISPLAY", name);
        try {
            Process process =
                    builder.redirectError(ProcessBuilder.Redirect.DISCARD).start();
            return new String(process.getInputStream().readAllBytes(), UTF_8).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        server.destroy();
        server.onExit().join();
    }
}
