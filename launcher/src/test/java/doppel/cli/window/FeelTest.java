package doppel.cli.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import doppel.cli.net.Testbed;
import doppel.client.connection.Client;
import doppel.client.doom.DoomClient;
import doppel.client.doom.launch.ListenServer;
import doppel.client.doom.launch.ListenSettings;
import doppel.client.doom.launch.Session;
import doppel.client.doom.play.LiveGame;
import doppel.client.doom.scene.Camera;
import doppel.client.doom.screen.GameConsole;
import doppel.client.doom.screen.Notices;
import doppel.client.doom.screen.PlayerInput;
import doppel.client.doom.screen.ScreenContext;
import doppel.client.doom.screen.Soundtrack;
import doppel.client.doom.settings.KeyAction;
import doppel.client.doom.settings.Settings;
import doppel.client.doom.view.GameView;
import doppel.client.platform.Background;
import doppel.client.platform.audio.Speakers;
import doppel.client.platform.canvas.Colours;
import doppel.client.platform.canvas.GlCanvas;
import doppel.client.platform.desktop.OffscreenContext;
import doppel.client.platform.gl.Framebuffer;
import doppel.client.platform.gl.Image;
import doppel.client.platform.widget.Theme;
import doppel.client.platform.window.Key;
import doppel.client.platform.window.Sticks;
import doppel.common.DoppelException;
import doppel.common.Needs;
import doppel.common.archive.RoomNote;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.Library;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.Thing;
import doppel.common.link.Faults;
import doppel.common.lobby.Entrances;
import doppel.common.math.Angles;
import doppel.common.math.Fixed;
import doppel.server.doom.DoomGame;
import doppel.server.game.RoomSettings;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a player sees of their own actions, picture by picture, 200 ms from the server on a made-up clock. */
class FeelTest {
    private static final Duration FRAME = Duration.ofMillis(4);
    private static final int FRAMES_PER_TIC = 8;

    private record Resting(float moveX, float moveY, float lookX, float lookY) implements Sticks {}

    private final class OwnSession implements Session {
        @Override
        public Client client() {
            return client;
        }

        @Override
        public Optional<ListenServer> host() {
            return host;
        }

        @Override
        public Optional<Path> lastSave() {
            return Optional.empty();
        }

        @Override
        public void illustrateWith(Supplier<byte[]> jpeg) {}

        @Override
        public void close() {
            client.close();
        }
    }

    private final class PausingHost implements ListenServer {
        @Override
        public RoomNote room() {
            return RoomNote.NONE;
        }

        @Override
        public CompletableFuture<String> command(String line) {
            testbed.room.controls().setPaused(line.equals("pause"));
            return CompletableFuture.completedFuture(line);
        }

        @Override
        public List<String> commands() {
            return List.of("pause", "resume");
        }

        @Override
        public void open(ListenSettings hosting) {}

        @Override
        public void illustrateRecording(Supplier<byte[]> jpeg) {}

        @Override
        public void openToBrowsers(int port) {}

        @Override
        public Entrances entrances() {
            return new Entrances(Optional.empty(), Optional.empty(), false, false, Optional.empty());
        }

        @Override
        public String code() {
            return "";
        }

        @Override
        public boolean hasStandby() {
            return false;
        }

        @Override
        public void endForEveryone() {}

        @Override
        public Optional<String> address() {
            return address;
        }
    }

    private static OffscreenContext context;

    private final Settings settings = Settings.defaults();
    private final PlayerInput input = new PlayerInput(settings, new Resting(0, 0, 0, 0));
    private final GlCanvas canvas = new GlCanvas();
    private final GameView view = new GameView(setting -> Content.builtin(), settings, canvas);
    private Testbed testbed;
    private Client client;
    private LiveGame game;
    private boolean attended = true;
    private Optional<ListenServer> host = Optional.empty();
    private Optional<String> address = Optional.empty();

    @BeforeAll
    static void openGl() {
        try {
            context = OffscreenContext.open();
        } catch (DoppelException e) {
            Needs.that(false, e.getMessage());
        }
    }

    @AfterAll
    static void closeGl() {
        if (context != null) {
            context.close();
        }
    }

    @BeforeEach
    void join(@TempDir Path folder) {
        DoomClient doom = new DoomClient(Library.of(null, List.of()));
        DoomGame world =
                new DoomGame(Content.builtin(), DoomOptions.of(Mode.COOP).with(DoomOptions.NO_MONSTERS, true));
        testbed = new Testbed(world, doom, RoomSettings.DEFAULT, Optional.empty(), folder, 1);
        client = new Client(
                testbed.network.connect(testbed.server::accept, Faults.lag(200, 20)), Testbed.login("Ann"), doom);
        Soundtrack soundtrack = new Soundtrack(Speakers.silent(), view, settings);
        Notices notices = new Notices(new GameConsole());
        ScreenContext context =
                new ScreenContext(view, soundtrack, input, settings, notices, new Background(Runnable::run));
        game = new LiveGame(new OwnSession(), context, folder);
        input.engage(true);
        testbed.network.start(nanos -> game.update(nanos, attended), FRAME);
        testbed.run(6);
    }

    @AfterEach
    void leave() {
        game.close();
        view.close();
        canvas.close();
    }

    private Camera camera() {
        return view.shot().camera();
    }

    private void frames(int count) {
        testbed.network.run(FRAME.multipliedBy(count));
    }

    /** How far the eye moves in each of the next pictures. */
    private double[] strides(int count) {
        double[] strides = new double[count];
        for (int frame = 0; frame < count; frame++) {
            double x = camera().x();
            double y = camera().y();
            frames(1);
            strides[frame] = Math.hypot(camera().x() - x, camera().y() - y);
        }
        return strides;
    }

    private Thing bodyOnServer() {
        return new DoomWorld(testbed.room.world()).players().get(0).body();
    }

    @Test
    void theMouseTurnsTheVeryNextPictureAndTheServerAgreesLater() {
        double before = camera().yaw();
        for (int frame = 1; frame <= 100; frame++) {
            input.moveMouse(10, 0);
            frames(1);
            assertThat(Math.toDegrees(before - camera().yaw())).isCloseTo(frame * 0.66, within(1e-6));
        }
        testbed.run(1);

        assertThat(Math.toDegrees(before - Angles.toRadians(bodyOnServer().angle())))
                .isCloseTo(66, within(0.01));
    }

    @Test
    void aWalkBeginsWithinATicAndAdvancesInEveryPicture() {
        input.press(Key.of("Shift"), KeyAction.RUN);
        input.press(Key.of("W"), KeyAction.FORWARD);
        assertThat(Arrays.stream(strides(FRAMES_PER_TIC + 1)).sum()).isPositive();

        // A walk nears 8.33 units a tic, and has over 6 after half a second.
        frames(125);
        double ticsPerFrame = FRAME.toMillis() * 35 / 1000.0;
        assertThat(Arrays.stream(strides(100)).map(stride -> stride / ticsPerFrame))
                .allSatisfy(speed -> assertThat(speed).isBetween(6.0, 9.0));
        assertThat(client.stats().corrections()).isZero();
    }

    @Test
    void aShoveByTheServerIsEasedIn() {
        Thing body = bodyOnServer();
        double x = camera().x();
        body.setPosition(body.x() + Fixed.of(20), body.y(), body.z());

        assertThat(Arrays.stream(strides(250)).max().orElseThrow()).isBetween(0.1, 2.0);
        assertThat(camera().x() - x).isCloseTo(20, within(0.01));
    }

    @Test
    void theWeaponMovesBeforeTheServerCanHaveHeard() {
        int ready = view.shot().viewer().weaponFrame();
        input.press(Key.LEFT_MOUSE, KeyAction.ATTACK);
        frames(FRAMES_PER_TIC);

        assertThat(view.shot().viewer().weaponFrame())
                .isNotEqualTo(ready)
                .isEqualTo(Definitions.stock().weapon(Weapon.PISTOL).fireFrame());
        assertThat(view.shot().watched().weaponFrameAt(client.mirror().world().tic()))
                .isEqualTo(ready);
    }

    @Test
    void aStalledLinkIsAnnouncedUntilItRecovers() {
        assertThat(showsAWarning()).isFalse();

        // The server's clock is not run, so it sends nothing.
        for (int millis = 100; millis <= 1500; millis += 100) {
            game.update(testbed.network.nanos() + TimeUnit.MILLISECONDS.toNanos(millis), true);
        }
        assertThat(showsAWarning()).isTrue();

        testbed.run(6);
        assertThat(showsAWarning()).isFalse();
    }

    @Test
    void aMenuPausesAGameForOneUntilItClosesOrOthersMayJoin() {
        host = Optional.of(new PausingHost());
        assertThat(runsWhenAttended(false)).isFalse();
        assertThat(runsWhenAttended(true)).isTrue();
        assertThat(runsWhenAttended(false)).isFalse();

        address = Optional.of("127.0.0.1:1");
        assertThat(runsWhenAttended(false)).isTrue();
    }

    @Test
    void thePlayersOwnPauseOutlastsAMenu() {
        host = Optional.of(new PausingHost());
        game.perform(KeyAction.PAUSE, false);

        assertThat(Stream.of(true, false, true).map(this::runsWhenAttended)).containsOnly(false);
    }

    @Test
    void aGuestCanPauseOnlyOnceTheGameHasMovedToThem() {
        game.perform(KeyAction.PAUSE, false);
        assertThat(runsWhenAttended(true)).isTrue();

        host = Optional.of(new PausingHost());
        game.perform(KeyAction.PAUSE, false);
        assertThat(runsWhenAttended(true)).isFalse();
    }

    private boolean runsWhenAttended(boolean now) {
        attended = now;
        testbed.run(0.5);
        int tic = testbed.room.world().tic();
        testbed.run(0.5);
        return testbed.room.world().tic() > tic;
    }

    private boolean showsAWarning() {
        try (Framebuffer target = new Framebuffer(640, 480)) {
            target.bind();
            canvas.begin(640, 480);
            canvas.fill(0, 0, 640, 480, Colours.BLACK);
            game.overlay(canvas);
            canvas.end();
            Image picture = target.read();
            return IntStream.range(0, 640 * 480)
                    .anyMatch(at -> picture.rgb(at % 640, at / 640) == (Theme.BAD & 0xFFFFFF));
        }
    }
}
