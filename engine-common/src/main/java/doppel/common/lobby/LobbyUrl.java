package doppel.common.lobby;

import doppel.common.DoppelException;
import doppel.common.link.Link;
import doppel.common.socket.ClientPreamble;
import doppel.common.socket.Network;
import doppel.common.socket.ServerTrust;
import doppel.common.socket.SocketLink;
import doppel.common.text.PlainText;
import doppel.common.web.Tunnel;
import doppel.common.web.WebSockets;
import java.net.URI;
import java.net.URISyntaxException;

/** Where a lobby is. Its paths hang from this, so it can stand under a proxy's prefix. */
public record LobbyUrl(URI base) {
    public static final int DEFAULT_PORT = 13667;

    public static final String ROOMS = "/rooms";
    public static final String HOST = "/host";
    public static final String RELAY = "/relay/";
    public static final String ANSWER = "/answer/";
    public static final String ROOM_PAGES = "/r/";

    /** From a URL, or from {@code HOST[:PORT]} for plain HTTP. */
    public static LobbyUrl parse(String text) {
        String url = text.strip().replaceFirst("/+$", "").replaceFirst("(?i)^ws(s?)://", "http$1://");
        try {
            URI uri = new URI(
                    url.contains("://") ? url : "http://" + url + (url.matches(".*:\\d+") ? "" : ":" + DEFAULT_PORT));
            if (uri.getHost() != null && uri.getScheme().matches("(?i)https?") && uri.getQuery() == null) {
                return new LobbyUrl(uri);
            }
        } catch (URISyntaxException e) {
            // Said below, in words that tell the right form.
        }
        throw new DoppelException("\"" + PlainText.line(text, 80)
                + "\" is not a lobby's address; write it as http://HOST:PORT or https://HOST");
    }

    public URI at(String path) {
        return URI.create(base + path);
    }

    /** What a host sends to a friend, for a browser or for {@code doppel join}. */
    public String joinLink(String code) {
        return base + ROOM_PAGES + code + "/join";
    }

    /** A link through the lobby: to the room with a code, or to the server with an id. */
    public Link relay(Network network, String codeOrId, ServerTrust trust) {
        SocketLink link = SocketLink.toServer(host());
        WebSockets.open(
                network,
                at(RELAY + codeOrId),
                channel -> ClientPreamble.start(
                        channel.pipeline().addLast(new Tunnel()).channel(), link, trust),
                link::end);
        return link;
    }

    public String host() {
        return base.getHost().replaceAll("^\\[|]$", "");
    }

    @Override
    public String toString() {
        return base.toString();
    }
}
