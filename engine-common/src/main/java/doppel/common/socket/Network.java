package doppel.common.socket;

import doppel.common.link.Address;
import doppel.common.link.Link;
import io.netty.channel.Channel;
import java.util.function.Consumer;

/** Opens TCP links. All their socket work happens on one thread of its own, never on a game's. */
public final class Network implements AutoCloseable {

    /** A port that takes connections. */
    public record Listener(Address address, Channel channel) implements AutoCloseable {
        @Override
        public void close() {
            channel.close().awaitUninterruptibly();
        }
    }

    private final Sockets sockets = new Sockets();

    /** Listens on one address, or on all if its host is empty. New links are handed over on the network's thread. */
    public Listener listen(Address address, ConnectionGate gate, Consumer<Link> accepted) {
        return sockets.bind(address, channel -> gate.receive(channel, Sockets.peerOf(channel), accepted));
    }

    /** Connects to whoever answers, with TLS if they want it. */
    public Link connect(Address address) {
        return connect(address, ServerTrust.ANYONE);
    }

    /** Returns at once. What is sent waits until the server is trusted, and a failure shows as the link's end. */
    public Link connect(Address address, ServerTrust trust) {
        SocketLink link = SocketLink.toServer(address.host());
        sockets.dial(address, channel -> ClientPreamble.start(channel, link, trust), link::end);
        return link;
    }

    public Sockets sockets() {
        return sockets;
    }

    /** Gives links that are closing a moment to send their last packets. */
    @Override
    public void close() {
        sockets.close();
    }
}
