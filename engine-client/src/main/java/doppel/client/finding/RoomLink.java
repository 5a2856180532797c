package doppel.client.finding;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.DoppelException;
import doppel.common.link.Address;
import doppel.common.lobby.LobbyUrl;
import doppel.common.text.PlainText;
import doppel.common.web.WebSockets;
import doppel.common.wire.RoomCode;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLDecoder;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A link to a room: {@code doppel://HOST[:PORT][/ROOM]}, or the address of a server's page, its join page or its socket, on its own port or at a lobby. */
public record RoomLink(URI uri) {
    public static final String SCHEME = "doppel";

    private static final Pattern ROOM_PARAMETER = Pattern.compile("[?#&]room=([^&#]*)");

    /** What may follow the server's root, which a proxy or a lobby can put under a prefix. */
    private static final String PAGE = "(/(join|play|index\\.html|games/[^/]+))?/*$";

    private static final Pattern AT_LOBBY = Pattern.compile("(.*)" + LobbyUrl.ROOM_PAGES + "(\\w+)" + PAGE);

    /** A room's code, and the lobby that knows it. */
    public record Code(LobbyUrl lobby, String code) {}

    public static boolean isDoppelLink(String text) {
        return text.regionMatches(true, 0, SCHEME + ":", 0, SCHEME.length() + 1);
    }

    public static RoomLink parse(String text) {
        try {
            URI uri = new URI(text);
            if (uri.getRawAuthority() != null
                    && String.valueOf(uri.getScheme()).matches("(?i)" + SCHEME + "|https?|wss?")) {
                return new RoomLink(uri);
            }
        } catch (URISyntaxException e) {
            // Said below, in words that tell the right form.
        }
        throw new DoppelException(PlainText.quote(text)
                + " is not a link to a game; write doppel://HOST:PORT/ROOM, or the address of the server's page");
    }

    /** Whether it names the server's HTTP port, and so is joined through {@link #socket}. */
    boolean isWeb() {
        return !SCHEME.equalsIgnoreCase(uri.getScheme());
    }

    /** Present for a lobby's link, such as {@code https://lobby.example/r/K7P2QX/join}. */
    public Optional<Code> code() {
        Matcher parts = AT_LOBBY.matcher(uri.getRawPath());
        String code = isWeb() && parts.matches() ? parts.group(2).toUpperCase(Locale.ROOT) : "";
        return RoomCode.isCode(code)
                ? Optional.of(new Code(
                        LobbyUrl.parse(uri.getScheme() + "://" + uri.getRawAuthority() + parts.group(1)), code))
                : Optional.empty();
    }

    public Address address() {
        return Address.parse(uri.getRawAuthority());
    }

    public URI socket() {
        String scheme = uri.getScheme().matches("(?i)https|wss") ? "https" : "http";
        return URI.create(
                scheme + "://" + uri.getRawAuthority() + uri.getRawPath().replaceFirst(PAGE, "") + WebSockets.PLAY);
    }

    /** Empty for the server's first. */
    public String room() {
        if (!isWeb()) {
            return uri.getPath().replaceAll("^/|/$", "");
        }
        Matcher named = ROOM_PARAMETER.matcher(uri.toString());
        return named.find() ? URLDecoder.decode(named.group(1), UTF_8) : "";
    }
}
