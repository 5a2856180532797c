package doppel.cli.window;

import static java.util.Objects.requireNonNull;

import doppel.cli.join.JoinOptions;
import doppel.cli.join.Joiner;
import doppel.cli.process.Terminal;
import doppel.client.doom.DoomClient;
import doppel.client.doom.launch.MissingFiles;
import doppel.client.doom.launch.Prompts;
import doppel.client.doom.launch.Session;
import doppel.client.doom.launch.SessionFiles;
import doppel.client.doom.launch.WindowSession;
import doppel.client.finding.RefusedException;
import doppel.common.DoppelException;
import doppel.common.doom.content.Library;
import doppel.common.game.ContentFile;
import doppel.common.socket.KnownServers;
import doppel.common.socket.Network;
import doppel.common.wire.Service;
import doppel.server.standby.StandbyPort;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The window's way into a game that someone else hosts. It owns a network until it has become a session. */
final class JoinAttempt implements AutoCloseable {
    private static final int PIN_CHARACTERS_SHOWN = 16;

    private final Network network = new Network();
    private final AtomicReference<KnownServers.@Nullable Mismatch> mismatch = new AtomicReference<>();
    private final JoinOptions options;
    private final Terminal terminal;
    private @Nullable Joiner joiner;
    private List<ContentFile> listed = List.of();
    private List<ContentFile> missing = List.of();
    private @Nullable String passwordRefusal;
    private boolean entered;

    JoinAttempt(JoinOptions options, Terminal terminal) {
        this.options = options;
        this.terminal = terminal;
    }

    /** Finds the room, and learns which of its files could be fetched. */
    void locate() {
        joiner = options.find(network, terminal, mismatch::set);
        options.forgetCreation();
        passwordRefusal = null;
        try {
            Service.FileList list = joiner.listFiles();
            listed = list.setting().content();
            missing = joiner.prepare(list);
        } catch (RefusedException refusal) {
            // Of any other refusal the client is about to be told too, and it has a state for each kind.
            passwordRefusal = refusal.isForPassword() ? refusal.getMessage() : null;
        }
    }

    /** The same, but a changed certificate is put to the player. */
    void locate(Prompts prompts) {
        try {
            locate();
        } catch (DoppelException e) {
            KnownServers.Mismatch met = mismatch.get();
            if (met == null) {
                throw e;
            }
            if (!prompts.ask("Warning", warning(met), "Trust it and join", "Do not join")) {
                throw new DoppelException("nothing was sent to " + met.address() + ", as you do not trust it", e);
            }
            terminal.home().knownServers().accept(met.address(), met.presented());
            locate();
        }
    }

    private static String warning(KnownServers.Mismatch met) {
        String news = met.presented().isEmpty()
                ? met.address() + " used TLS before, and now does not."
                : "The certificate of " + met.address() + " has changed. Its pin now starts with "
                        + met.presented().substring(0, PIN_CHARACTERS_SHOWN) + ".";
        return news + " Someone may be posing as the server; ask its operator.";
    }

    /** A password that was given as a flag and is wrong fails the command, as a script would want. */
    boolean hasQuestions() {
        return !missing.isEmpty() || (passwordRefusal != null && !options.hasPassword());
    }

    /** Asks for the password until it is right, and then offers the downloads. */
    void askQuestions(Prompts prompts) {
        while (passwordRefusal != null) {
            options.setPassword(prompts.askPassword(passwordRefusal));
            locate();
        }
        new MissingFiles(missing, (file, progress) -> requireNonNull(joiner).fetch(file, progress))
                .offer(prompts, "The server", "Join");
    }

    /** The whole way in, by a player who has a window to answer in. */
    static Session join(
            JoinOptions options, Terminal terminal, Prompts prompts, String name, Library library, SessionFiles files) {
        try (JoinAttempt attempt = new JoinAttempt(options, terminal)) {
            attempt.locate(prompts);
            attempt.askQuestions(prompts);
            return attempt.enter(name, library, files);
        }
    }

    /** Begins to join. The session takes the network over. */
    Session enter(String name, Library library, SessionFiles files) {
        Joiner way = requireNonNull(joiner);
        Joiner.Joined joined = way.connect(name, new DoomClient(library), true);
        entered = true;
        return new WindowSession(
                        joined.client(),
                        files,
                        () -> joined.standbyPort()
                                .flatMap(StandbyPort::hosting)
                                .map(local -> new WindowServer(local, Optional.empty(), terminal.home())),
                        network::close)
                .rejoiningBy(prompts -> join(options, terminal, prompts, name, library, files))
                .findingMissingFilesWith(listed, () -> new MissingFiles(way.prepare(way.listFiles()), way::fetch));
    }

    @Override
    public void close() {
        if (!entered) {
            network.close();
        }
    }
}
