package doppel.server.assembly;

import doppel.common.game.ContentFile;
import doppel.common.link.Address;
import doppel.common.lobby.LobbyUrl;
import doppel.common.socket.ConnectionGate;
import doppel.server.files.DownloadHandler;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * How a server is reached and found.
 *
 * @param name what listings call it
 * @param admins says whether a public key may use the console from afar
 */
public record ReachSettings(
        String name,
        ConnectionGate gate,
        Address address,
        Optional<Http> http,
        Optional<Integer> lanPort,
        Optional<Listing> listing,
        Downloads downloads,
        Predicate<String> admins) {
    /**
     * @param origins the other sites whose pages may open a WebSocket
     * @param demos the folder whose demos are listed
     */
    public record Http(Address address, List<String> origins, Optional<Path> demos) {}

    /**
     * @param publicHost the IP address to list; empty for where the lobby sees the server
     * @param publicPort the port to list, if a router forwards another; 0 for the server's own
     */
    public record Listing(LobbyUrl lobby, String publicHost, int publicPort, boolean relays) {}

    /** @param locator finds a file, if it may be handed out */
    public record Downloads(Function<ContentFile, Optional<Path>> locator, int bytesPerSecond) {
        /** Lists a room's files, and hands none out. */
        public static final Downloads NONE =
                new Downloads(file -> Optional.empty(), DownloadHandler.USUAL_BYTES_PER_SECOND);
    }
}
