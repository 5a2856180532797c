package doppel.cli.join;

import doppel.cli.config.Valid;
import doppel.cli.game.ExistingWorlds;
import doppel.cli.game.PilotOptions;
import doppel.cli.process.Terminal;
import doppel.cli.process.UsageException;
import doppel.client.connection.Client;
import doppel.client.connection.ClientGame;
import doppel.client.connection.ConnectionState;
import doppel.client.doom.DoomClient;
import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.archive.DemoRecorder;
import doppel.common.archive.SaveFolder;
import doppel.common.archive.SaveWriter;
import doppel.common.doom.bots.InputScript;
import doppel.common.game.Pilot;
import doppel.common.socket.Network;
import doppel.common.state.Seat;
import doppel.common.state.World;
import doppel.server.room.BotSeats;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code doppel bots}. */
@Command(
        name = "bots",
        sortOptions = false,
        description = "Join a server with real clients that have no window. By default they roam.")
public final class BotsCommand implements Callable<Integer> {
    private static final Map<String, String> VALUES = Map.of(Seat.READY, Seat.READY_ALWAYS, BotSeats.CLIENT_BOT, "yes");

    /** Thousands of handshakes at once would outlast the server's patience with each. */
    private static final int JOINING_AT_ONCE = 64;

    private final Terminal terminal;

    @Mixin
    private JoinOptions joining = new JoinOptions();

    @Mixin
    private PilotOptions piloting = new PilotOptions();

    @Option(
            names = "--count",
            paramLabel = "N",
            converter = Valid.Clients.class,
            description = "How many bots. Default: 1.")
    private int count = 1;

    @Option(
            names = "--light",
            description = "Read and acknowledge every frame, but keep no world: load for a server or a relay.")
    private boolean light;

    @Option(
            names = "--seconds",
            paramLabel = "S",
            converter = Valid.Seconds.class,
            description = "Leave after so long in play. Default: on SIGTERM.")
    private double seconds = Double.POSITIVE_INFINITY;

    @Option(
            names = "--name",
            paramLabel = "PREFIX",
            description = "Each bot's name is this and a number. Default: bot.")
    private String prefix = "bot";

    @Option(names = "--record", paramLabel = "DEMO", description = "Record what the first bot receives.")
    private @Nullable Path record;

    @Option(names = "--saves", paramLabel = "DIR", description = "Keep the first bot's copies of saves here.")
    private @Nullable Path saves;

    public BotsCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Optional<InputScript> script = piloting.script();
        if (!light && count > Limits.PLAYERS) {
            throw new UsageException("a --count over " + Limits.PLAYERS + " needs --light");
        }
        try (Network network = new Network();
                Swarm swarm = new Swarm()) {
            Joiner joiner = joining.find(network, terminal, mismatch -> {});
            terminal.onStop(swarm::stop);
            if (light) {
                joinLight(joiner, script, swarm);
            } else {
                join(joiner, script, swarm);
            }
            swarm.awaitPlay(0);
            swarm.run(seconds);
            terminal.result(swarm.tally());
            swarm.failures().forEach(terminal::error);
            return swarm.failures().isEmpty() ? 0 : 1;
        }
    }

    private void join(Joiner joiner, Optional<InputScript> script, Swarm swarm) {
        ClientGame game = new DoomClient(terminal.home().library());
        if (joiner.terms().download()) {
            joiner.prepare(joiner.listFiles());
        }
        for (int number = 1; number <= count; number++) {
            String name = prefix + number;
            Client bot = joiner.connect(name, game, number == 1).client();
            Pilot.Factory mind = script.isPresent() ? script.get().repeated() : piloting.mind(name.hashCode(), true);
            VALUES.forEach(bot.peers()::setValue);
            // It is said again in each world, since one that is loaded has the values of its save.
            bot.steerWith((world, seat) -> {
                bot.peers().setValue(Seat.READY, Seat.READY_ALWAYS);
                return mind.board(world, seat);
            });
            swarm.add(bot);
            if (number == 1) {
                keepFiles(bot);
                joiner.followFiles(bot);
            }
            swarm.update();
        }
    }

    private void joinLight(Joiner joiner, Optional<InputScript> script, Swarm swarm) {
        if (record != null || saves != null || joiner.terms().hostAt().isPresent()) {
            throw new UsageException("--light bots keep no world, so they take no --record, --saves or --will-host");
        }
        for (int number = 1; number <= count && swarm.awaitPlay(JOINING_AT_ONCE - 1); number++) {
            String name = prefix + number;
            Supplier<int[]> controls =
                    script.isPresent() ? script.get().repeatedBlindly() : piloting.blindMind(name.hashCode());
            swarm.add(joiner.connectLight(name, VALUES, controls));
        }
    }

    /** Gives the demo a top-down picture, drawn when the bot first comes into play. */
    private static void illustrate(Client bot, DemoRecorder recorder) {
        AtomicBoolean taken = new AtomicBoolean();
        bot.onStateChange(state -> {
            if (state == ConnectionState.IN_PLAY && !taken.getAndSet(true)) {
                World copy = bot.mirror().world().copy();
                recorder.screenshot(() -> ExistingWorlds.pictureOf(copy));
            }
        });
    }

    private void keepFiles(Client bot) {
        if (record != null) {
            bot.startRecording(record);
            illustrate(bot, bot.recorder().orElseThrow());
        }
        if (saves != null) {
            SaveWriter folder = new SaveWriter(new SaveFolder(saves));
            bot.onSaveCopy(copy -> {
                try {
                    folder.keep(copy, Optional.empty(), meta -> true);
                } catch (DoppelException e) {
                    terminal.warn("the copy of a save was not kept: " + e.getMessage());
                }
            });
        }
    }
}
