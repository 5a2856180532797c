package doppel.cli.window;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.Needs;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** When there can be no game, the command says why in one line and exits with 1. */
class NoWindowTest {
    @TempDir
    Path home;

    private List<String> failure(ProcessBuilder command) throws Exception {
        Process process = command.start();
        try {
            assertThat(process.waitFor(GameWindow.PATIENCE.toSeconds(), TimeUnit.SECONDS))
                    .isTrue();
            assertThat(process.exitValue()).isEqualTo(1);
        } finally {
            process.destroyForcibly();
        }
        return Files.readAllLines(home.resolve("err.txt"));
    }

    @Test
    void withNoDisplay() throws Exception {
        Needs.that(System.getProperty("os.name").equals("Linux"), "other systems always have a display");

        assertThat(failure(GameWindow.command(home))).singleElement().asString().contains("no display");
    }

    @Test
    void withNoOpenGl() throws Exception {
        try (VirtualDisplay display = new VirtualDisplay(320, 240, "-extension", "GLX")) {
            ProcessBuilder command = GameWindow.command(home, "play", "--iwad", "builtin");
            command.environment().put("DISPLAY", display.name());

            assertThat(failure(command)).singleElement().asString().contains("OpenGL 3.3");
        }
    }

    @Test
    void whenTheServerHangsUp() throws Exception {
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}));
                GameWindow window = new GameWindow(home, "join", "127.0.0.1:" + server.getLocalPort())) {
            server.setSoTimeout((int) GameWindow.PATIENCE.toMillis());
            server.accept().close();

            assertThat(window.awaitExit()).isEqualTo(1);
            assertThat(window.errors().lines()).singleElement().asString().contains("connection");
        }
    }
}
