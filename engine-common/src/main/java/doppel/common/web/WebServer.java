package doppel.common.web;

import doppel.common.Limits;
import doppel.common.link.Address;
import doppel.common.socket.ConnectionGate;
import doppel.common.socket.Network;
import doppel.common.socket.Sockets;
import doppel.common.socket.Tls;
import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.ByteToMessageDecoder;
import java.util.List;
import java.util.concurrent.Future;

/** An HTTP port. If its gate has a certificate, the same port takes HTTPS too. */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing is left to do about a close that fails.
public final class WebServer {
    private WebServer() {}

    public static Network.Listener listen(Network network, Address address, ConnectionGate gate, Routes routes) {
        return network.sockets().bind(address, channel -> {
            if (gate.limits().admit(channel, Sockets.peerOf(channel), reason -> Exchange.refuse(channel, reason))) {
                channel.pipeline()
                        .addLast(new FirstBytes(gate, routes, Sockets.closeAfter(channel, Limits.HANDSHAKE_SECONDS)));
            }
        });
    }

    private static final class FirstBytes extends ByteToMessageDecoder {
        private final ConnectionGate gate;
        private final Routes routes;
        private final Future<?> deadline;

        FirstBytes(ConnectionGate gate, Routes routes, Future<?> deadline) {
            this.gate = gate;
            this.routes = routes;
            this.deadline = deadline;
        }

        @Override
        protected void decode(ChannelHandlerContext context, ByteBuf in, List<Object> unused) {
            if (in.readableBytes() < 2) {
                return;
            }
            Channel channel = context.channel();
            if (gate.certificate().isPresent() && Tls.starts(in)) {
                Tls.accept(channel, gate.certificate().get(), () -> serve(channel, gate.pin()));
            } else {
                serve(channel, "");
            }
            context.pipeline().remove(this);
        }

        private void serve(Channel channel, String pin) {
            new Exchange(routes, gate.limits(), pin, deadline).addTo(channel);
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
            context.close();
        }
    }
}
