package doppel.cli.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import doppel.cli.process.Home;
import doppel.cli.process.Terminal;
import doppel.cli.serve.StorageOptions;
import doppel.client.doom.launch.GameSetup;
import doppel.client.doom.launch.Session;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WindowLauncherTest {
    /** That is also how a handover ends. */
    @Test
    void aPlayerWhoseServerHasStoppedIsNoLongerAHost(@TempDir Path home) {
        OutputStream unread = OutputStream.nullOutputStream();
        Terminal terminal = new Terminal(InputStream.nullInputStream(), unread, unread, Home.at(home));
        GameSetup setup = new GameSetup(null, List.of(), "MAP01", 3, "coop", false, 0, 0);

        try (Session session = new WindowLauncher(terminal, new StorageOptions()).start(setup, "Ann")) {
            session.host().orElseThrow().endForEveryone();

            await().atMost(GameWindow.PATIENCE)
                    .untilAsserted(() -> assertThat(session.host()).isEmpty());
        }
    }
}
