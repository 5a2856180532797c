package doppel.common.socket;

import doppel.common.link.Link;
import doppel.common.wire.Packet;
import io.netty.channel.Channel;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * What a server asks of every connection before its first packet. Its ports and its relay share one.
 *
 * @param certificate present if TLS is required
 */
public record ConnectionGate(Optional<Certificate> certificate, AddressLimits limits) {
    public static ConnectionGate plain() {
        return new ConnectionGate(Optional.empty(), AddressLimits.usual());
    }

    public static ConnectionGate tls(Certificate certificate) {
        return new ConnectionGate(Optional.of(certificate), AddressLimits.usual());
    }

    /** The certificate's pin; empty without TLS. */
    public String pin() {
        return certificate.map(Certificate::pin).orElse("");
    }

    /** Takes a stream of bytes from a stranger, and hands over its link if it gets that far. */
    public void receive(Channel channel, String peer, Consumer<Link> accepted) {
        if (limits.admit(channel, peer, reason -> turnAway(channel, peer, reason))) {
            channel.pipeline().addLast(new ServerPreamble(channel, this, peer, accepted));
        }
    }

    /** Says goodbye on a channel that has no link yet. */
    public static void turnAway(Channel channel, String peer, String reason) {
        SocketLink link = SocketLink.ofStranger(peer);
        link.attach(channel, "");
        link.send(new Packet.Goodbye(Packet.Goodbye.Cause.DENIED, reason).encode());
        link.close();
    }
}
