package doppel.common.web;

import doppel.common.link.Link;
import doppel.common.socket.ConnectionGate;
import doppel.common.socket.IpAddresses;
import doppel.common.socket.SocketLink;
import doppel.common.socket.Sockets;
import io.netty.channel.Channel;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link WebServer} answers. A path that ends in {@code *} takes everything that starts so, and the first route
 * that fits wins. Handlers run on the network's thread, so slow work belongs behind a future.
 */
public final class Routes {
    sealed interface Route {}

    record Page(Function<WebRequest, CompletableFuture<WebResponse>> answer) implements Route {}

    record Socket(Function<WebRequest, Optional<WebResponse>> objection, BiConsumer<WebRequest, Channel> opened)
            implements Route {}

    private record Folders(Function<String, Routes> inside) implements Route {}

    record Match(Route route, String rest) {}

    private final Map<String, Route> routes = new LinkedHashMap<>();
    private final Set<String> origins = new HashSet<>();

    public Routes get(String path, Function<WebRequest, WebResponse> answer) {
        return getLater(path, request -> CompletableFuture.completedFuture(answer.apply(request)));
    }

    public Routes getLater(String path, Function<WebRequest, CompletableFuture<WebResponse>> answer) {
        routes.put(path, new Page(answer));
        return this;
    }

    /** Serves {@code PREFIX/NAME/PATH} by the routes that are made for that name. They see {@code /PATH}, or an empty path. */
    public Routes folders(String prefix, Function<String, Routes> inside) {
        routes.put(prefix + "*", new Folders(inside));
        return this;
    }

    /** Serves a file from the class path. */
    public Routes resource(String path, Class<?> owner, String name) {
        return get(path, request -> WebResponse.resource(owner, name));
    }

    /**
     * Takes WebSockets. The channel that is handed over carries whole text and binary frames.
     *
     * @param objection may answer in place of the upgrade
     */
    public Routes socket(
            String path,
            Function<WebRequest, Optional<WebResponse>> objection,
            BiConsumer<WebRequest, Channel> opened) {
        routes.put(path, new Socket(objection, opened));
        return this;
    }

    /** Takes WebSockets as links, one packet in each binary message. If the gate wants TLS, only loopback goes without. */
    public Routes links(String path, ConnectionGate gate, Consumer<Link> accepted) {
        return socket(path, request -> Optional.empty(), (request, channel) -> {
            channel.pipeline().addLast(new PacketMessages());
            if (!gate.pin().equals(request.pin()) && !IpAddresses.isLoopback(Sockets.peerOf(channel))) {
                ConnectionGate.turnAway(channel, request.peer(), "this server takes only TLS; use https");
            } else {
                SocketLink link = SocketLink.ofStranger(request.peer());
                link.attach(channel, request.pin());
                accepted.accept(link);
            }
        });
    }

    /** Lets the pages of another site, such as {@code https://example.org}, open sockets; {@code *} lets all. */
    public Routes allowOrigin(String origin) {
        origins.add(origin.toLowerCase(Locale.ROOT).replaceFirst("/$", ""));
        return this;
    }

    /** A browser names the page that opens a socket. Other programs name none, and could claim any. */
    boolean allows(@Nullable String origin, @Nullable String host) {
        return origin == null
                || origin.replaceFirst("^https?://", "").equalsIgnoreCase(host)
                || origins.contains("*")
                || origins.contains(origin.toLowerCase(Locale.ROOT));
    }

    Optional<Match> find(String path) {
        for (Map.Entry<String, Route> route : routes.entrySet()) {
            String pattern = route.getKey();
            if (pattern.endsWith("*") && path.startsWith(pattern.substring(0, pattern.length() - 1))) {
                String rest = path.substring(pattern.length() - 1);
                if (route.getValue() instanceof Folders folders) {
                    String name = rest.split("/", 2)[0];
                    return folders.inside().apply(name).find(rest.substring(name.length()));
                }
                return Optional.of(new Match(route.getValue(), rest));
            }
            if (pattern.equals(path)) {
                return Optional.of(new Match(route.getValue(), ""));
            }
        }
        return Optional.empty();
    }
}
