package doppel.cli.serve;

import doppel.cli.config.HelpHeading;
import doppel.cli.config.Valid;
import doppel.cli.process.UsageException;
import doppel.common.wire.RoomCode;
import doppel.common.wire.RoomInfo;
import doppel.server.assembly.LocalServer;
import doppel.server.game.Quorum;
import doppel.server.game.RoomSettings;
import doppel.server.host.OpenRoom;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say whom a room admits, and how it serves them. */
@HelpHeading("Room")
final class RoomOptions {
    @Option(names = "--room", paramLabel = "NAME", description = "The room's name. Default: main.")
    private String name = RoomSettings.DEFAULT.name();

    @Option(
            names = "--code",
            paramLabel = "CODE",
            converter = Valid.Code.class,
            description = "The room's code, by which it is joined. Default: a new one at each start.")
    private @Nullable String code;

    @Option(
            names = "--info",
            paramLabel = "KEY=VALUE",
            description = "Something for listings to show. May be repeated.")
    private Map<String, String> info = new LinkedHashMap<>();

    @Option(
            names = "--max-players",
            paramLabel = "N",
            converter = Valid.Players.class,
            description = "How many may play. Default: 16.")
    private int maxPlayers = RoomSettings.DEFAULT_PLAYERS;

    @Option(
            names = "--max-spectators",
            paramLabel = "N",
            converter = Valid.PlayersOrNone.class,
            description = "How many may watch. Default: 16.")
    private int maxSpectators = RoomSettings.DEFAULT_PLAYERS;

    @Option(
            names = "--rate",
            paramLabel = "BYTES",
            converter = Valid.Rate.class,
            description = "The most bytes a second for each client. Default: 32000.")
    private int rate = RoomSettings.DEFAULT_RATE;

    @Option(names = "--password", paramLabel = "TEXT", description = "Admit only those who know this password.")
    private String password = "";

    @Option(
            names = "--bots",
            paramLabel = "N",
            converter = Valid.PlayersOrNone.class,
            description = "Fill up to N empty places with bots.")
    private int bots;

    @Option(
            names = "--wait-for",
            paramLabel = "N",
            converter = Valid.PlayersOrNone.class,
            description = "Hold the start until N play.")
    private int waitFor;

    @Option(
            names = "--wait-for-ready",
            description = "Hold the start until the players have typed ready at their consoles.")
    private boolean ready;

    @Option(
            names = "--min-players",
            paramLabel = "N",
            converter = Valid.PlayersOrNone.class,
            description = "Pause while fewer than N play.")
    private int minPlayers;

    @Option(
            names = "--lock-at-start",
            description = "Once the game has started, keep out those who have no body in it.")
    private boolean lockAtStart;

    @Option(
            names = "--migration",
            description =
                    "If this host is lost, go on at a player who gave --will-host. Such players are sent every hidden field.")
    private boolean migration;

    @Option(names = "--no-save-copies", description = "Send the players no copies of saves, as these show everything.")
    private boolean noSaveCopies;

    @Option(
            names = "--no-priority",
            hidden = true,
            description = "Send by age alone, to measure what priority is worth.")
    private boolean noPriority;

    RoomSettings settings(StorageOptions storage) {
        return new RoomSettings(
                        name,
                        maxPlayers,
                        maxSpectators,
                        rate,
                        Optional.empty(),
                        bots,
                        !noSaveCopies,
                        storage.autosaveSeconds())
                .withPassword(password);
    }

    String name() {
        return name;
    }

    boolean migrates() {
        return migration;
    }

    /** Applies what is not among a room's settings. Call it on the server's thread. */
    void apply(OpenRoom entry, LocalServer server) {
        if (info.size() > RoomInfo.DATA_ENTRIES) {
            throw new UsageException("a listing shows up to " + RoomInfo.DATA_ENTRIES + " items of --info");
        }
        entry.setData(info);
        if (code != null && !server.server().rooms().recode(entry, RoomCode.parse(code))) {
            throw new UsageException("two rooms cannot have the code " + code);
        }
        quorum().ifPresent(entry.room().quorum()::setQuorum);
        if (noPriority) {
            entry.room().broadcast().ignoreDistance();
        }
        if (migration) {
            server.allowMigration(entry.room());
        }
    }

    /** Empty to leave the game its own. */
    private Optional<Quorum> quorum() {
        if (Math.max(waitFor, minPlayers) > maxPlayers) {
            throw new UsageException(
                    "--wait-for and --min-players cannot be over the " + maxPlayers + " of --max-players");
        }
        int toStart = Math.max(Math.max(waitFor, minPlayers), ready ? 1 : 0);
        return Optional.of(new Quorum(toStart, ready, minPlayers, lockAtStart))
                .filter(given -> !given.equals(Quorum.OPEN));
    }
}
