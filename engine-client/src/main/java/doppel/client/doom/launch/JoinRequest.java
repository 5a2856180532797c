package doppel.client.doom.launch;

import doppel.client.doom.settings.Options;
import doppel.client.doom.settings.Settings;
import java.util.Map;
import java.util.Optional;

/**
 * A room to join.
 *
 * @param address HOST, HOST:PORT or a room's code, as the player typed it
 * @param password empty for none
 * @param lobby the URL that a code is asked of; empty for none
 * @param willHost whether to stand by as a host
 * @param room empty for the server's first, or for the one that the code names
 * @param create the options of a temporary room to open first, such as {@code map}
 */
public record JoinRequest(
        String address,
        String playerName,
        String password,
        boolean spectate,
        String lobby,
        boolean willHost,
        String room,
        Optional<Map<String, String>> create) {

    /** With the name, the lobby and the willingness to host that are in the settings. */
    public static JoinRequest of(String address, String password, boolean spectate, Settings settings) {
        return new JoinRequest(
                address,
                settings.playerName(),
                password,
                spectate,
                settings.get(Options.LOBBY),
                settings.get(Options.WILL_HOST),
                "",
                Optional.empty());
    }

    public JoinRequest asSpectator() {
        return new JoinRequest(address, playerName, password, true, lobby, willHost, room, create);
    }

    public JoinRequest inRoom(String name) {
        return new JoinRequest(address, playerName, password, spectate, lobby, willHost, name, create);
    }

    public JoinRequest creating(Map<String, String> options) {
        return new JoinRequest(address, playerName, password, spectate, lobby, willHost, room, Optional.of(options));
    }
}
