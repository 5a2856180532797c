package doppel.cli.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import doppel.cli.process.Home;
import doppel.cli.process.Terminal;
import doppel.cli.serve.StorageOptions;
import doppel.client.doom.launch.GameSetup;
import doppel.client.doom.launch.ListenServer;
import doppel.client.doom.launch.ListenSettings;
import doppel.client.doom.launch.Session;
import doppel.common.DoppelException;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Mode;
import doppel.common.option.HostingOptions;
import doppel.common.option.OptionValues;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WindowLauncherTest {
    private static Session start(Path home) {
        OutputStream unread = OutputStream.nullOutputStream();
        Terminal terminal = new Terminal(InputStream.nullInputStream(), unread, unread, Home.at(home));
        GameSetup setup = new GameSetup(
                null, List.of(), DoomOptions.of(Mode.COOP).withMap("MAP01").with(DoomOptions.NO_MONSTERS, true));
        return new WindowLauncher(terminal, new StorageOptions()).start(setup, "Ann");
    }

    private static ListenSettings at(int port) {
        return new ListenSettings("127.0.0.1", port, "", OptionValues.NONE.with(HostingOptions.MAX_PLAYERS, 4));
    }

    @Test
    void aGameWhosePortWasTakenCanBeOpenedOnAnotherButOnlyOnce(@TempDir Path home) throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                Session session = start(home)) {
            ListenServer host = session.host().orElseThrow();
            assertThatThrownBy(() -> host.open(at(taken.getLocalPort()))).isInstanceOf(DoppelException.class);
            assertThat(host.address()).isEmpty();

            host.open(at(0));

            assertThatThrownBy(() -> host.open(at(0)))
                    .hasMessage("the game is already open, at " + host.address().orElseThrow());
        }
    }

    /** That is also how a handover ends. */
    @Test
    void aPlayerWhoseServerHasStoppedIsNoLongerAHost(@TempDir Path home) {
        try (Session session = start(home)) {
            session.host().orElseThrow().endForEveryone();

            await().atMost(GameWindow.PATIENCE)
                    .untilAsserted(() -> assertThat(session.host()).isEmpty());
        }
    }
}
