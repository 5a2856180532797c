package doppel.cli.window;

import doppel.cli.join.JoinOptions;
import doppel.cli.process.Terminal;
import doppel.cli.serve.StorageOptions;
import doppel.client.doom.app.DoomApp;
import doppel.client.doom.launch.Prompts;
import doppel.client.doom.launch.Session;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code doppel join}. */
@Command(name = "join", sortOptions = false, description = "Join a server.")
public final class JoinCommand implements Runnable {
    private final Terminal terminal;

    @Mixin
    private NameOption name = new NameOption();

    @Mixin
    private JoinOptions joining = new JoinOptions();

    @Option(names = "--record", paramLabel = "DEMO", description = "Record what this client receives, with its camera.")
    private @Nullable Path record;

    @Option(names = "--saves", paramLabel = "DIR", description = "Where the copies of the server's saves are kept.")
    private @Nullable Path saves;

    @Mixin
    private KnownFiles files = new KnownFiles();

    public JoinCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        WindowLauncher launcher = new WindowLauncher(terminal, new StorageOptions(saves));
        files.showTo(launcher.library());
        try (JoinAttempt attempt = new JoinAttempt(joining, terminal)) {
            attempt.locate();
            Optional<Function<Prompts, Session>> watching =
                    joining.spectates() ? Optional.empty() : Optional.of(prompts -> watch(launcher, prompts));
            if (attempt.hasQuestions()) {
                DoomApp.join(
                        launcher,
                        prompts -> {
                            attempt.askQuestions(prompts);
                            return enter(attempt, launcher);
                        },
                        watching);
            } else {
                DoomApp.join(launcher, enter(attempt, launcher), watching);
            }
        }
    }

    private Session watch(WindowLauncher launcher, Prompts prompts) {
        joining.chooseToSpectate();
        try (JoinAttempt attempt = new JoinAttempt(joining, terminal)) {
            attempt.locate(prompts);
            attempt.askQuestions(prompts);
            return enter(attempt, launcher);
        }
    }

    private Session enter(JoinAttempt attempt, WindowLauncher launcher) {
        String player = name.given().orElseGet(() -> DoomApp.playerName(launcher));
        Session session = attempt.enter(player, launcher.library(), launcher.files());
        try {
            if (record != null) {
                session.client().startRecording(record);
            }
            return session;
        } catch (RuntimeException e) {
            session.close();
            throw e;
        }
    }
}
