package doppel.client.doom.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.client.doom.launch.Folders;
import doppel.client.doom.launch.JoinRequest;
import doppel.client.doom.launch.Launcher;
import doppel.client.doom.launch.Prompts;
import doppel.client.doom.launch.Session;
import doppel.client.doom.launch.StoredGames;
import doppel.client.doom.screen.GameConsole;
import doppel.client.doom.screen.Notices;
import doppel.client.doom.screen.PlayerInput;
import doppel.client.doom.screen.ScreenContext;
import doppel.client.doom.screen.Soundtrack;
import doppel.client.doom.settings.KeyCommands;
import doppel.client.doom.settings.Options;
import doppel.client.doom.settings.Settings;
import doppel.client.doom.view.GameView;
import doppel.client.platform.Background;
import doppel.client.platform.audio.Speakers;
import doppel.client.platform.canvas.GlCanvas;
import doppel.client.platform.gl.OpenGl;
import doppel.client.platform.widget.Menu;
import doppel.client.platform.widget.TextField;
import doppel.client.platform.window.Key;
import doppel.client.platform.window.Sticks;
import doppel.common.DoppelException;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.Library;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;

/** The way between screens, and where keys go, with a launcher whose every join stops at a question. */
@ExtendWith(OpenGl.class)
@Timeout(60)
class ScreenSwitcherTest {
    private record Resting(float moveX, float moveY, float lookX, float lookY) implements Sticks {}

    private final Settings settings = Settings.defaults();
    private final GlCanvas canvas = new GlCanvas();
    private final GameView view = new GameView(files -> Content.builtin(), settings, canvas);
    private final GameConsole console = new GameConsole();
    private final Menu menu = new Menu(cue -> {});
    private final ExecutorService workers = Executors.newCachedThreadPool();
    private final CompletableFuture<Boolean> answer = new CompletableFuture<>();
    private final ScreenContext context = new ScreenContext(
            view,
            new Soundtrack(Speakers.silent(), view, settings),
            new PlayerInput(settings, new Resting(0, 0, 0, 0)),
            settings,
            new Notices(console),
            new Background(workers));
    private final ScreenSwitcher switcher = new ScreenSwitcher(launcher(), context, menu, text -> {});
    private final InputRouter router = new InputRouter(switcher, menu, console, context, canvas, () -> {});

    private String refusal = "the password is wrong";

    private Launcher launcher() {
        InvocationHandler answers = (proxy, method, arguments) -> switch (method.getName()) {
            case "library" -> Library.of(null, List.of());
            case "hasTitle" -> true;
            case "folders" ->
                new Folders(Path.of("settings.txt"), Path.of("shots"), Path.of("demos"), Path.of("games"));
            case "storedGames" ->
                Proxy.newProxyInstance(
                        getClass().getClassLoader(),
                        new Class<?>[] {StoredGames.class},
                        (stored, asked, given) -> List.of());
            case "join" -> refuseAfterAsking((Prompts) arguments[1]);
            default -> null;
        };
        return (Launcher) Proxy.newProxyInstance(getClass().getClassLoader(), new Class<?>[] {Launcher.class}, answers);
    }

    private Session refuseAfterAsking(Prompts prompts) {
        try {
            answer.complete(prompts.ask("Download?", "One file.", "Yes", "No"));
        } catch (DoppelException cancelled) {
            answer.completeExceptionally(cancelled);
        }
        throw new DoppelException(refusal);
    }

    @BeforeEach
    void showTheTitle() {
        switcher.leave();
    }

    @AfterEach
    void close() {
        switcher.close();
        workers.shutdown();
        view.close();
        canvas.close();
    }

    private void joinUpToTheQuestion() throws InterruptedException {
        switcher.join(JoinRequest.of("host", "", false, settings));
        runUntilThePageIs("Download?");
    }

    private void runUntilThePageIs(String title) throws InterruptedException {
        while (!menu.top().title().equals(title)) {
            TimeUnit.MILLISECONDS.sleep(1);
            context.background().deliver();
            switcher.update(0, true);
        }
    }

    private void press(String keys) {
        for (String name : keys.split(" ", -1)) {
            router.pressed(Key.of(name), false);
            router.released(Key.of(name));
        }
    }

    @Test
    void aJoinThatFailsSaysWhyOverTheMenuThatItCameFrom() throws InterruptedException {
        joinUpToTheQuestion();
        press("Up Enter");
        runUntilThePageIs("That did not work");
        press("Enter");

        assertThat(answer).isCompletedWithValue(true);
        assertThat(menu.top().title()).isEqualTo("Main menu");
    }

    @Test
    void aFullRoomOffersToWatchAndOneThatIsFullOfSpectatorsTooSaysSo() throws InterruptedException {
        refusal = "the room is full: it takes 2 players";
        joinUpToTheQuestion();
        press("Up Enter");
        runUntilThePageIs("The room is full");
        press("Enter");
        runUntilThePageIs("Download?");
        press("Up Enter");
        runUntilThePageIs("That did not work");
        press("Enter");

        assertThat(menu.top().title()).isEqualTo("Main menu");
    }

    @Test
    void aJoinFromTheCommandLineFailsTheCommand() throws InterruptedException {
        joinUpToTheQuestion();
        switcher.requireSuccess();
        press("Enter");

        assertThatThrownBy(() -> runUntilThePageIs("That did not work")).hasMessage(refusal);
    }

    @Test
    void leavingGivesUpAJoinThatWaitsForAnAnswer() throws InterruptedException {
        joinUpToTheQuestion();
        switcher.leave();

        assertThatThrownBy(() -> answer.get(1, TimeUnit.MINUTES)).hasRootCauseMessage("cancelled");
    }

    @Test
    void theConsolesKeyTypesInAFieldAndOpensTheConsoleElsewhere() {
        press("Down Down Enter");
        router.pressed(Key.of("Grave"), false);
        router.typed('~');

        assertThat(((TextField) menu.top().items().selected()).text()).isEqualTo("~");
        assertThat(console.isOpen()).isFalse();

        press("Escape Grave");
        assertThat(console.isOpen()).isTrue();
        press("Grave");
        assertThat(console.isOpen()).isFalse();
    }

    @Test
    void aBoundKeyRunsItsCommandAndTheConsolesKeyCannotBeBound() {
        ConsoleCommands commands = new ConsoleCommands(console, switcher, context);
        commands.run("bind g toggle crosshair");
        commands.run("bind Grave quit");
        menu.closeAll();
        press("G");
        assertThat(settings.get(Options.CROSSHAIR)).isFalse();
        assertThat(settings.get(KeyCommands.of(Key.of("Grave")))).isEmpty();

        commands.run("unbind G");
        press("G");
        assertThat(settings.get(Options.CROSSHAIR)).isFalse();
    }
}
