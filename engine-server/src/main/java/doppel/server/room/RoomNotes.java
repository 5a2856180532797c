package doppel.server.room;

import doppel.common.archive.RoomNote;
import doppel.common.option.HostingOptions;
import doppel.common.option.OptionValues;
import doppel.server.game.RoomSettings;

/** Gathers what a room's saves say of it. What only its host knows stays as the resumed save had it, until that is told. */
public final class RoomNotes {
    private final Room room;
    private OptionValues options;
    private String code;
    private String serverName;
    private boolean lacksPassword;

    RoomNotes(RoomNote resumed, Room room) {
        this.room = room;
        options = resumed.options();
        code = resumed.code();
        serverName = resumed.serverName();
        lacksPassword = resumed.hadPassword();
    }

    /** The code that the room asks for, and by which its saves are found again; empty for any. */
    public String code() {
        return code;
    }

    void setCode(String code) {
        this.code = code;
    }

    public String serverName() {
        return serverName;
    }

    public void setServerName(String serverName) {
        this.serverName = serverName;
    }

    /** Takes the options that the room was opened to others with. Giving a password, even an empty one, settles that. */
    public void opened(OptionValues given) {
        options = OptionValues.NONE
                .with(HostingOptions.WAIT_FOR, given.get(HostingOptions.WAIT_FOR))
                .with(HostingOptions.WAIT_FOR_READY, given.get(HostingOptions.WAIT_FOR_READY))
                .with(HostingOptions.MIN_PLAYERS, given.get(HostingOptions.MIN_PLAYERS))
                .with(HostingOptions.LOCK_AT_START, given.get(HostingOptions.LOCK_AT_START))
                .with(HostingOptions.MIGRATION, given.get(HostingOptions.MIGRATION));
        lacksPassword &= !given.given().containsKey(HostingOptions.PASSWORD.key());
    }

    /** Whether the game had a password when it was saved, and nothing has been said of one since. */
    public boolean lacksPassword() {
        return lacksPassword && room.settings().password().isEmpty();
    }

    /** @param dedicated whether none of the players is the host */
    public RoomNote note(boolean dedicated) {
        RoomSettings settings = room.settings();
        OptionValues now = options.with(HostingOptions.MAX_PLAYERS, settings.maxPlayers())
                .with(HostingOptions.MAX_SPECTATORS, settings.maxSpectators())
                .with(HostingOptions.RATE, settings.rate())
                .with(HostingOptions.BOTS, Math.min(settings.bots(), settings.maxPlayers()))
                .with(HostingOptions.NO_SAVE_COPIES, !settings.saveCopies());
        return new RoomNote(
                settings.name(),
                code,
                serverName,
                now,
                lacksPassword || settings.password().isPresent(),
                dedicated);
    }
}
