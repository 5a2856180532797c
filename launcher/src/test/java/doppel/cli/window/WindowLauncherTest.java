package doppel.cli.window;

import static java.nio.charset.StandardCharsets.UTF_8;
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
import doppel.client.doom.play.Invitation;
import doppel.client.doom.settings.Settings;
import doppel.client.playback.DemoPlayer;
import doppel.common.DoppelException;
import doppel.common.Needs;
import doppel.common.archive.Meta;
import doppel.common.doom.world.Cheat;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.PlayerRequest;
import doppel.common.mirror.Mirror;
import doppel.common.option.HostingOptions;
import doppel.common.option.OptionValues;
import doppel.server.page.ClientPages;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.Proxy;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WindowLauncherTest {
    private static WindowLauncher launcher(Path home) {
        return new WindowLauncher(terminal(home, OutputStream.nullOutputStream()), new StorageOptions());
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
        return start(terminal(home, OutputStream.nullOutputStream()), new StorageOptions());
    }

    private static Terminal terminal(Path home, OutputStream err) {
        return new Terminal(InputStream.nullInputStream(), OutputStream.nullOutputStream(), err, Home.at(home));
    }

    private static Session start(Terminal terminal, StorageOptions storage) {
        GameSetup setup = new GameSetup(
                null, List.of(), DoomOptions.of(Mode.COOP).withMap("MAP01").with(DoomOptions.NO_MONSTERS, true));
        return new WindowLauncher(terminal, storage).start(setup, "Ann");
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

    @Test
    void aHostFromTheMenusOpensAWebPortAtTheGamesOwnAddress(@TempDir Path home) throws IOException {
        Needs.that(ClientPages.areBuilt(), "the browser client was not built");
        try (Session session = start(home)) {
            ListenServer host = session.host().orElseThrow();
            host.open(at(0));
            assertThat(Invitation.link(host.entrances(), host.code()).url())
                    .isEqualTo("doppel://" + host.address().orElseThrow());

            host.openToBrowsers(0);

            URI link = URI.create(Invitation.link(host.entrances(), host.code()).url());
            assertThat(link).hasHost("127.0.0.1");
            assertThat(link.toURL().openStream()).asString(UTF_8).contains("client/main.js");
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

    private static void run(Session session, String command) {
        session.host().orElseThrow().command(command).join();
    }

    @Test
    void aGameThatIsResumedFromTheMenusWaitsForItsQuorumAsFarAsItHasPlaces(@TempDir Path home) {
        try (Session session = start(home)) {
            Stream.of("set wait-for 6", "set min-players 2", "save night").forEach(line -> run(session, line));
        }
        WindowLauncher launcher = launcher(home);
        try (Session session = launcher.load(Home.at(home).saves().resolve("night.save.zip"), "Ann")) {
            ListenServer host = session.host().orElseThrow();
            assertThat(host.command("options").join()).contains("min-players = 0");

            host.open(at(0));

            assertThat(host.command("options").join()).contains("wait-for = 4", "min-players = 2");
        }
    }

    @Test
    void eachGameThatTheConsoleLoadsHasItsOwnAutomaticDemo(@TempDir Path home) {
        try (Session session = start(home)) {
            run(session, "save campaign");
        }
        try (Session session = start(home)) {
            Stream.of("save test", "load test", "load campaign").forEach(line -> run(session, line));
        }

        Function<Path, String> game = file -> Meta.of(file).identity().lineage();
        String campaign = game.apply(Home.at(home).saves().resolve("campaign.save.zip"));
        String test = game.apply(Home.at(home).saves().resolve("test.save.zip"));
        assertThat(Home.at(home).demos().toFile().listFiles())
                .extracting(demo -> game.apply(demo.toPath()))
                .containsExactlyInAnyOrder(campaign, test, campaign);
    }

    @Test
    void aWindowWhoseLastSaveFailedExitsWithAFailure(@TempDir Path home) throws IOException {
        Path blocked = Files.writeString(home.resolve("blocked"), "a file where the folder should be");
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = terminal(home, err);
        try (Session session = start(terminal, new StorageOptions(blocked))) {
            await().atMost(GameWindow.PATIENCE).until(() -> {
                session.client().update(System.nanoTime());
                return session.client().stats().commands() > 10;
            });
            assertThat(terminal.exitStatus(0)).isZero();
        }

        assertThat(terminal.exitStatus(0)).isEqualTo(1);
        assertThat(err.toString(UTF_8)).contains("was not saved");
    }

    @Test
    void aVideoThatIsCancelledLeavesNoFile(@TempDir Path home) throws IOException {
        try (Session session = start(home)) {
            play(session, mirror -> mirror.world().tic() > 10);
        }
        WindowLauncher launcher = launcher(home);
        Path demo = launcher.storedGames().demos().get(0).newest().file();
        Prompts cancelling = (Prompts) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Prompts.class}, (proxy, method, arguments) -> {
                    throw new DoppelException("cancelled");
                });
        ClipWriter.Selection clip = new ClipWriter.Selection(demo, "MAP01", 5, 10, "", false);
        assertThatThrownBy(() -> launcher.clipWriter().orElseThrow().writeVideo(clip, cancelling))
                .hasMessage("cancelled");
        assertThat(home.resolve("videos")).isEmptyDirectory();
    }
}
