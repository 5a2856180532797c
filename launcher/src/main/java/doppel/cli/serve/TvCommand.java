package doppel.cli.serve;

import doppel.cli.config.PasswordFile;
import doppel.cli.config.Valid;
import doppel.cli.process.Terminal;
import doppel.cli.process.UsageException;
import doppel.common.DoppelException;
import doppel.common.doom.content.Library;
import doppel.common.doom.world.DoomSchema;
import doppel.common.identity.PasswordVerifier;
import doppel.common.link.Address;
import doppel.server.admin.Upstream;
import doppel.server.assembly.LocalServer;
import doppel.server.assembly.ReachSettings;
import doppel.server.doom.DoomGame;
import doppel.server.doom.tv.ActionDirector;
import doppel.server.host.Server;
import doppel.server.tv.TvGame;
import doppel.server.tv.TvRelay;
import doppel.server.tv.TvSettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code doppel tv}. */
@Command(
        name = "tv",
        sortOptions = false,
        description = "Relay a room, or another relay, to many viewers. That server must obey this user's admin key.")
public final class TvCommand implements Runnable {
    private static final int MAX_DELAY_SECONDS = 3600;

    private final Terminal terminal;

    @Parameters(paramLabel = "HOST[:PORT]", description = "The server or the relay to watch.")
    private String source = "";

    @Option(names = "--room", paramLabel = "NAME", description = "The room's name or code. Default: the first.")
    private String room = "";

    @Option(
            names = "--delay",
            paramLabel = "SECONDS",
            converter = Valid.Count.class,
            description = "Stay this far behind, up to 3600, so that viewers cannot help the players. Default: 0.")
    private int delaySeconds;

    @Option(
            names = "--rewind-mib",
            paramLabel = "N",
            converter = Valid.Count.class,
            description = "The temporary disk space for rewinding; 0 turns that off. Default: 256, which is hours.")
    private int rewindMib = 256;

    @Option(
            names = "--max-viewers",
            paramLabel = "N",
            converter = Valid.Positive.class,
            description = "The most viewers. Default: 4096.")
    private int maxViewers = 4096;

    @Option(
            names = "--password",
            paramLabel = "TEXT",
            description = "What viewers must know. The room's own password is not asked of them.")
    private String password = "";

    @Option(names = "--no-chat", description = "Do not let viewers chat.")
    private boolean noChat;

    @Option(names = "--record", paramLabel = "DEMO", description = "Record what viewers are shown.")
    private @Nullable Path demo;

    @Option(names = "--game", paramLabel = "NAME", description = "The room's game. Default: doom.")
    private String game = Games.DOOM;

    @Option(names = "--game-jar", paramLabel = "JAR", description = "A jar that provides games. May be repeated.")
    private List<Path> jars = new ArrayList<>();

    @Mixin
    private ReachOptions reach = new ReachOptions();

    @Option(names = PasswordFile.FLAG, paramLabel = "FILE", description = PasswordFile.HELP)
    void readPassword(@Nullable Path file) {
        if (file != null) {
            password = PasswordFile.read(file);
        }
    }

    public TvCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        if (delaySeconds > MAX_DELAY_SECONDS) {
            throw new UsageException("--delay is at most " + MAX_DELAY_SECONDS + " seconds");
        }
        Address address = Address.parse(source);
        TvGame shown = game();
        TvSettings settings = new TvSettings(
                room,
                delaySeconds,
                (long) rewindMib << 20,
                maxViewers,
                Optional.of(password).filter(text -> !text.isEmpty()).map(PasswordVerifier::of),
                !noChat,
                Optional.ofNullable(demo));
        ReachSettings ways = reach.settings(terminal.home());
        try (LocalServer local = OwnServers.lasting(terminal)) {
            terminal.onStop(() -> local.thread().stop("the broadcast has ended"));
            Server server = local.server();
            Upstream upstream = OwnServers.upstream(address, local.endpoints(), terminal.home());
            TvRelay relay = server.ask(() -> new TvRelay(server, upstream, shown, settings));
            try {
                relay.addTo(local.console());
                local.endpoints().open(ways);
                local.run(() -> relay.feedRelays(server, ways.admins()));
                serve(local, relay, address);
            } finally {
                local.thread().close();
                Server.await(relay.close());
            }
        }
    }

    private void serve(LocalServer local, TvRelay relay, Address address) {
        StandardConsole console = StandardConsole.start(local, terminal, () -> {});
        CompletableFuture.anyOf(local.thread().ended(), relay.refusal()).join();
        if (relay.refusal().isDone()) {
            throw new DoppelException(
                    address + " refuses this relay: " + relay.refusal().join());
        }
        if (!local.thread().ended().join()) {
            throw new DoppelException("the relay has failed; see the log above");
        }
        console.finish();
    }

    private TvGame game() {
        if (!game.equalsIgnoreCase(Games.DOOM)) {
            return TvGame.of(new Games(jars).named(game));
        }
        Library library = terminal.home().library();
        return new TvGame(
                DoomSchema.SCHEMA,
                DoomGame.class,
                new ActionDirector(),
                setting -> DoomSchema.origin(library, setting));
    }
}
