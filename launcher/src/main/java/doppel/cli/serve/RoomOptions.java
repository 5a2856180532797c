package doppel.cli.serve;

import doppel.cli.config.HelpHeading;
import doppel.cli.config.OptionFlags;
import doppel.cli.config.Valid;
import doppel.cli.process.UsageException;
import doppel.common.option.HostingOptions;
import doppel.common.option.OptionValues;
import doppel.common.wire.RoomCode;
import doppel.common.wire.RoomInfo;
import doppel.server.assembly.LocalServer;
import doppel.server.game.Quorum;
import doppel.server.game.RoomSettings;
import doppel.server.host.OpenRoom;
import doppel.server.room.Room;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say whom a room admits, and how it serves them. */
@HelpHeading("Room")
final class RoomOptions {
    @Option(
            names = "--game",
            paramLabel = "NAME",
            description = "The game to run: doom, or for serve one from --game-jar. Default: doom.")
    private String game = Games.DOOM;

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

    /** Autosaving is among the {@link StorageOptions}, which a game for one has too. */
    @Mixin
    private OptionFlags hosting = new OptionFlags(
            "Room",
            HostingOptions.ALL.stream()
                    .filter(row -> !row.equals(HostingOptions.AUTOSAVE))
                    .toList());

    @Option(
            names = "--no-priority",
            hidden = true,
            description = "Send by age alone, to measure what priority is worth.")
    private boolean noPriority;

    OptionValues values(StorageOptions storage) {
        return hosting.values().with(HostingOptions.AUTOSAVE, storage.autosaveSeconds());
    }

    RoomSettings settings(StorageOptions storage) {
        return RoomSettings.of(name, Optional.empty(), values(storage));
    }

    String game() {
        return game;
    }

    String name() {
        return name;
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
        if (noPriority) {
            entry.room().broadcast().ignoreDistance();
        }
        apply(hosting.values(), entry.room(), server);
    }

    /** Applies the rows of the table that are not among a room's settings. */
    static void apply(OptionValues options, Room room, LocalServer server) {
        int maxPlayers = options.get(HostingOptions.MAX_PLAYERS);
        int minPlayers = options.get(HostingOptions.MIN_PLAYERS);
        boolean ready = options.get(HostingOptions.WAIT_FOR_READY);
        int toStart = Math.max(Math.max(options.get(HostingOptions.WAIT_FOR), minPlayers), ready ? 1 : 0);
        if (toStart > maxPlayers) {
            throw new UsageException(
                    "--wait-for and --min-players cannot be over the " + maxPlayers + " of --max-players");
        }
        Quorum quorum = new Quorum(toStart, ready, minPlayers, options.get(HostingOptions.LOCK_AT_START));
        // With none of these options, the game keeps its own quorum.
        if (!quorum.equals(Quorum.OPEN)) {
            room.quorum().setQuorum(quorum);
        }
        if (options.get(HostingOptions.MIGRATION)) {
            server.allowMigration(room);
        }
    }
}
