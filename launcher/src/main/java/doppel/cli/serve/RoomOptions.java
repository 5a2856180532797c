package doppel.cli.serve;

import doppel.cli.process.UsageException;
import doppel.common.DoppelException;
import doppel.common.wire.RoomCode;
import doppel.common.wire.RoomInfo;
import doppel.server.game.Quorum;
import doppel.server.game.RoomSettings;
import doppel.server.host.Hosted;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say whom a room admits, and how it serves them. */
final class RoomOptions {
    @Option(names = "--room", paramLabel = "NAME", description = "The room's name. Default: main.")
    private String name = RoomSettings.DEFAULT.name();

    @Option(names = "--code", paramLabel = "CODE", description = "The room's code, to keep one. Default: a new one.")
    private @Nullable String code;

    @Option(
            names = "--info",
            paramLabel = "KEY=VALUE",
            description = "Something for listings to show. May be repeated.")
    private Map<String, String> info = new LinkedHashMap<>();

    @Option(names = "--max-players", paramLabel = "N", description = "Default: 16.")
    private int maxPlayers = RoomSettings.DEFAULT_PLAYERS;

    @Option(names = "--max-spectators", paramLabel = "N", description = "Default: 16.")
    private int maxSpectators = RoomSettings.DEFAULT_PLAYERS;

    @Option(names = "--rate", paramLabel = "BYTES", description = "Bytes a second for each client. Default: 32000.")
    private int rate = RoomSettings.DEFAULT_RATE;

    @Option(names = "--password", paramLabel = "TEXT", description = "Admit only those who know it.")
    private String password = "";

    @Option(names = "--bots", paramLabel = "N", description = "Fill up to N empty places with bots.")
    private int bots;

    @Option(names = "--wait-for", paramLabel = "N", description = "Start once so many play.")
    private int waitFor;

    @Option(names = "--ready", description = "Count only those who say that they are ready.")
    private boolean ready;

    @Option(names = "--min-players", paramLabel = "N", description = "Pause while fewer than so many play.")
    private int minPlayers;

    @Option(names = "--lock-at-start", description = "Keep latecomers out.")
    private boolean lockAtStart;

    @Option(names = "--migration", description = "Let the game outlive this host. Its standbys see everything.")
    private boolean migration;

    @Option(names = "--no-save-copies", description = "Keep saves from the clients, as they show everything.")
    private boolean noSaveCopies;

    @Option(
            names = "--no-priority",
            hidden = true,
            description = "Send by age alone, to measure what priority is worth.")
    private boolean noPriority;

    RoomSettings settings(StorageOptions storage) {
        try {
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
        } catch (DoppelException outOfRange) {
            throw new UsageException(String.valueOf(outOfRange.getMessage()));
        }
    }

    String name() {
        return name;
    }

    boolean migrates() {
        return migration;
    }

    /** Applies what is not among a room's settings. Call it on the server's thread. */
    void apply(Hosted hosted, LocalServer server) {
        if (info.size() > RoomInfo.DATA_ENTRIES) {
            throw new UsageException("a listing shows up to " + RoomInfo.DATA_ENTRIES + " items of --info");
        }
        hosted.setData(info);
        if (code != null && !server.server().rooms().recode(hosted, RoomCode.parse(code))) {
            throw new UsageException("two rooms cannot have the code " + code);
        }
        quorum().ifPresent(hosted.room()::setQuorum);
        if (noPriority) {
            hosted.room().ignoreDistance();
        }
        if (migration) {
            server.allowMigration(hosted.room());
        }
    }

    /** Empty to leave the game its own. */
    private Optional<Quorum> quorum() {
        if (Math.min(waitFor, minPlayers) < 0 || Math.max(waitFor, minPlayers) > maxPlayers) {
            throw new UsageException(
                    "--wait-for and --min-players are from 0 to the " + maxPlayers + " of --max-players");
        }
        int toStart = Math.max(Math.max(waitFor, minPlayers), ready ? 1 : 0);
        return Optional.of(new Quorum(toStart, ready, minPlayers, lockAtStart))
                .filter(given -> !given.equals(Quorum.OPEN));
    }
}
