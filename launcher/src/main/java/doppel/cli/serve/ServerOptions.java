package doppel.cli.serve;

import doppel.common.link.Address;
import doppel.server.room.RoomSettings;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The options that say how a game is hosted. */
public final class ServerOptions {
    @Option(names = "--bind", paramLabel = "ADDRESS", description = "Default: all addresses.")
    private String bind = "";

    @Option(names = "--port", paramLabel = "N", description = "Default: 13666. 0 takes a free one.")
    private int port = Address.DEFAULT_PORT;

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

    @Option(names = "--no-save-copies", description = "Keep saves from the clients, as they show everything.")
    private boolean noSaveCopies;

    public Address address() {
        return new Address(bind.replaceAll("^\\[|]$", ""), port);
    }

    public RoomSettings settings(StorageOptions storage) {
        return new RoomSettings(
                        RoomSettings.DEFAULT.name(),
                        maxPlayers,
                        maxSpectators,
                        rate,
                        Optional.empty(),
                        bots,
                        !noSaveCopies,
                        storage.autosaveSeconds())
                .withPassword(password);
    }
}
