package doppel.cli.serve;

import doppel.cli.config.HelpHeading;
import doppel.cli.config.OptionFlags;
import doppel.cli.config.PasswordFile;
import doppel.cli.config.Valid;
import doppel.cli.process.Terminal;
import doppel.cli.process.UsageException;
import doppel.common.DoppelException;
import doppel.common.archive.RoomNote;
import doppel.common.option.HostingOptions;
import doppel.common.option.OptionValues;
import doppel.common.wire.RoomCode;
import doppel.common.wire.RoomInfo;
import doppel.server.assembly.LocalServer;
import doppel.server.game.Quorum;
import doppel.server.game.RoomSettings;
import doppel.server.host.OpenRoom;
import doppel.server.host.Rooms;
import doppel.server.room.Room;
import doppel.server.running.MatchRecords;
import java.nio.file.Path;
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
    private @Nullable String name;

    @Option(
            names = "--code",
            paramLabel = "CODE",
            converter = Valid.Code.class,
            description = "The room's code, by which it is joined. Default: the one that it had last time.")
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

    @Option(names = "--results", paramLabel = "FILE", description = "Append a line of JSON for each finished match.")
    private @Nullable Path results;

    @Option(
            names = "--match-demos",
            paramLabel = "DIR",
            description = "Record one demo of each match into this folder.")
    private @Nullable Path matchDemos;

    @Option(
            names = "--match-demos-mib",
            paramLabel = "N",
            converter = Valid.Positive.class,
            description = "Delete the oldest of them to stay under N MiB. Default: 1024.")
    private int matchDemosMib = 1024;

    private RoomNote resumed = RoomNote.NONE;

    @Option(names = PasswordFile.FLAG, paramLabel = "FILE", description = PasswordFile.HELP)
    void readPassword(@Nullable Path file) {
        if (file != null) {
            hosting.set(HostingOptions.PASSWORD, PasswordFile.read(file));
        }
    }

    /** Takes what the flags leave open from the room that a save was made in. */
    void resume(RoomNote saved) {
        resumed = saved;
    }

    private OptionValues values() {
        OptionValues given = hosting.values();
        return given.over(Quorum.fitted(given.over(resumed.options())));
    }

    Map<String, String> given() {
        return hosting.values().given();
    }

    Optional<String> code() {
        return Optional.ofNullable(code).map(RoomCode::parse);
    }

    OptionValues values(StorageOptions storage) {
        return values().with(HostingOptions.AUTOSAVE, storage.autosaveSeconds());
    }

    RoomSettings settings(StorageOptions storage) {
        return RoomSettings.of(name(), Optional.empty(), values(storage));
    }

    boolean playsDoom() {
        return game.equalsIgnoreCase(Games.DOOM);
    }

    String game() {
        return game;
    }

    String name() {
        return name != null ? name : Rooms.isName(resumed.name()) ? resumed.name() : RoomSettings.DEFAULT.name();
    }

    /** Applies what is not among a room's settings. Call it on the server's thread. */
    void apply(OpenRoom entry, LocalServer server, Terminal terminal) {
        if (info.size() > RoomInfo.DATA_ENTRIES) {
            throw new UsageException("a listing shows up to " + RoomInfo.DATA_ENTRIES + " items of --info");
        }
        entry.setData(info);
        if (code != null && !server.server().rooms().recode(entry, RoomCode.parse(code))) {
            throw new UsageException("two rooms cannot have the code " + code);
        }
        entry.room().setCode(entry.code());
        keepMatches(entry.room());
        if (noPriority) {
            entry.room().broadcast().ignoreDistance();
        }
        apply(values(), entry.room());
        if (entry.room().notes().lacksPassword()) {
            terminal.warn(
                    "room " + entry.name()
                            + " had a password when it was saved, and now admits anyone; give --password, or an empty one to say that this is meant");
        }
    }

    /** Has a room keep the results and demos of its matches, where that was asked for. */
    void keepMatches(Room room) {
        MatchRecords records = room.broadcast().records();
        Optional.ofNullable(results).ifPresent(records::keepResultsIn);
        Optional.ofNullable(matchDemos).ifPresent(folder -> records.keepDemosIn(folder, (long) matchDemosMib << 20));
    }

    /** Applies the rows of the table that are not among a room's settings. */
    static void apply(OptionValues options, Room room) {
        try {
            room.openWith(options);
        } catch (DoppelException impossible) {
            throw new UsageException(String.valueOf(impossible.getMessage()), impossible);
        }
    }
}
