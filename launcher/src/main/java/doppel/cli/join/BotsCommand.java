package doppel.cli.join;

import doppel.cli.config.Valid;
import doppel.cli.game.OpenedGame;
import doppel.cli.game.PilotOptions;
import doppel.cli.process.Terminal;
import doppel.client.connection.Client;
import doppel.client.connection.ClientGame;
import doppel.client.connection.ConnectionState;
import doppel.client.doom.DoomClient;
import doppel.common.DoppelException;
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
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicBoolean;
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
    private final Terminal terminal;

    @Mixin
    private JoinOptions joining = new JoinOptions();

    @Mixin
    private PilotOptions piloting = new PilotOptions();

    @Option(
            names = "--count",
            paramLabel = "N",
            converter = Valid.Players.class,
            description = "How many bots. Default: 1.")
    private int count = 1;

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
        ClientGame game = new DoomClient(terminal.home().library());
        try (Network network = new Network();
                Swarm swarm = new Swarm()) {
            Joiner joiner = joining.find(network, terminal, mismatch -> {});
            if (joiner.terms().download()) {
                joiner.prepare();
            }
            terminal.onStop(swarm::stop);
            for (int number = 1; number <= count; number++) {
                String name = prefix + number;
                Client bot = joiner.connect(name, game, number == 1).client();
                Pilot.Factory mind =
                        script.isPresent() ? script.get().repeated() : piloting.mind(name.hashCode(), true);
                bot.peers().setValue(Seat.READY, Seat.ALWAYS);
                // It is said again in each world, since one that is loaded has the values of its save.
                bot.steerWith((world, seat) -> {
                    bot.peers().setValue(Seat.READY, Seat.ALWAYS);
                    return mind.board(world, seat);
                });
                bot.peers().setValue(BotSeats.CLIENT_BOT, "yes");
                swarm.add(bot);
                if (number == 1) {
                    keepFiles(bot);
                    joiner.followFiles(bot);
                }
                swarm.update();
            }
            swarm.awaitPlay();
            swarm.run(seconds);
            terminal.result(swarm.tally());
            swarm.failures().forEach(terminal::error);
            return swarm.failures().isEmpty() ? 0 : 1;
        }
    }

    /** Gives the demo a top-down picture, drawn when the bot first comes into play. */
    private static void illustrate(Client bot, DemoRecorder recorder) {
        AtomicBoolean taken = new AtomicBoolean();
        bot.onStateChange(state -> {
            if (state == ConnectionState.IN_PLAY && !taken.getAndSet(true)) {
                World copy = bot.mirror().world().copy();
                recorder.screenshot(() -> OpenedGame.pictureOf(copy));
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
