package doppel.cli.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import doppel.cli.process.Home;
import doppel.cli.process.Terminal;
import doppel.cli.serve.StorageOptions;
import doppel.client.doom.launch.ClipWriter;
import doppel.client.doom.launch.GameSetup;
import doppel.client.doom.launch.JoinRequest;
import doppel.client.doom.launch.ListenServer;
import doppel.client.doom.launch.ListenSettings;
import doppel.client.doom.launch.Prompts;
import doppel.client.doom.launch.Session;
import doppel.client.doom.settings.Settings;
import doppel.client.playback.DemoPlayer;
import doppel.common.DoppelException;
import doppel.common.archive.Meta;
import doppel.common.doom.world.Cheat;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.PlayerRequest;
import doppel.common.mirror.Mirror;
import doppel.common.option.HostingOptions;
import doppel.common.option.OptionValues;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.Proxy;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WindowLauncherTest {
    private static WindowLauncher launcher(Path home) {
        OutputStream unread = OutputStream.nullOutputStream();
        return new WindowLauncher(
                new Terminal(InputStream.nullInputStream(), unread, unread, Home.at(home)), new StorageOptions());
    }

    private static void play(Session session, Predicate<Mirror> until) {
        await().pollInSameThread()
                .pollInterval(Duration.ofMillis(5))
                .atMost(GameWindow.PATIENCE)
                .until(() -> {
                    session.client().update(System.nanoTime());
                    return session.client().mirror().hasWorld()
                            && until.test(session.client().mirror());
                });
    }

    private static Session start(Path home) {
        GameSetup setup = new GameSetup(
                null, List.of(), DoomOptions.of(Mode.COOP).withMap("MAP01").with(DoomOptions.NO_MONSTERS, true));
        return launcher(home).start(setup, "Ann");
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

    @Test
    void aGameThatIsOpenedWaitsForAsManyAsTheHostChose(@TempDir Path home) {
        try (Session session = start(home)) {
            session.host()
                    .orElseThrow()
                    .open(new ListenSettings(
                            "127.0.0.1", 0, "", OptionValues.NONE.with(HostingOptions.MIN_PLAYERS, 2)));
            play(
                    session,
                    mirror ->
                            mirror.moment().paused() && session.client().peers().isWaiting());
        }
    }

    @Test
    void aPasswordIsAskedForUntilItIsRightAndIsKeptForReconnecting(@TempDir Path home) {
        List<String> asked = new ArrayList<>();
        Prompts player = new Prompts() {
            @Override
            public boolean ask(String title, String question, String yes, String no) {
                throw new AssertionError(question);
            }

            @Override
            public boolean suggest(String title, String question, String yes, String no) {
                throw new AssertionError(question);
            }

            @Override
            public String askPassword(String reason) {
                asked.add(reason);
                return asked.size() == 1 ? "guess" : "sesame";
            }

            @Override
            public void progress(String step, double share) {}
        };
        try (Session session = start(home)) {
            ListenServer host = session.host().orElseThrow();
            host.open(
                    new ListenSettings("127.0.0.1", 0, "", OptionValues.NONE.with(HostingOptions.PASSWORD, "sesame")));
            Session guest = launcher(home.resolve("guest"))
                    .join(JoinRequest.of(host.address().orElseThrow(), "", false, Settings.defaults()), player);
            try (guest) {
                play(guest, Mirror::hasWorld);
            }
            try (Session again = guest.rejoining().orElseThrow().apply(player)) {
                play(again, Mirror::hasWorld);
            }
        }
        assertThat(asked).containsExactly("the room needs a password", "the password is wrong");
    }

    @Test
    void aClipOfADemoHoldsTheCheatsInIt(@TempDir Path home) throws IOException {
        try (Session session = start(home)) {
            session.host().orElseThrow().command("set cheats on").join();
            PlayerRequest god = Cheat.GOD.request("");
            play(session, mirror -> mirror.world().tic() > 10);
            session.client().peers().setValue(god.key(), god.value());
            play(session, mirror -> new DoomWorld(mirror.world()).match().isCheated());
        }
        WindowLauncher launcher = launcher(home);
        Path whole = launcher.storedGames().demos().get(0).newest().file();
        int last = Meta.of(whole).lastTic();
        Prompts unwatched = (Prompts) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Prompts.class}, (proxy, method, arguments) -> null);
        try (DemoPlayer clip = launcher.openDemo(launcher.clipWriter()
                .orElseThrow()
                .writeDemo(new ClipWriter.Selection(whole, "MAP01", 5, last, "", false), unwatched))) {
            assertThat(clip.meta().firstTic()).isEqualTo(5);
            assertThat(new DoomWorld(clip.mirror().world()).match().isCheated()).isFalse();
            clip.seek(last);
            assertThat(new DoomWorld(clip.mirror().world())
                            .players()
                            .get(0)
                            .extras()
                            .isGod())
                    .isTrue();
        }
    }
}
