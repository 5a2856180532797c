package doppel.common.socket;

import doppel.common.Limits;
import doppel.common.link.Link;
import doppel.common.wire.Service;
import doppel.common.wire.WireOut;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.ByteToMessageDecoder;
import java.util.List;
import java.util.concurrent.Future;
import java.util.function.Consumer;

/** A server's side of the first bytes. A connection that never sends them costs the server's thread nothing. */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write or close ends the channel.
final class ServerPreamble extends ByteToMessageDecoder {
    static final byte[] KNOCK =
            new WireOut().counted(new Service.Knock().encode()).toBytes();

    private final ConnectionGate gate;
    private final String peer;
    private final Consumer<Link> accepted;
    private final Future<?> deadline;

    ServerPreamble(Channel channel, ConnectionGate gate, String peer, Consumer<Link> accepted) {
        this.gate = gate;
        this.peer = peer;
        this.accepted = accepted;

        deadline = Sockets.closeAfter(channel, Limits.HANDSHAKE_SECONDS);
    }

    @Override
    protected void decode(ChannelHandlerContext context, ByteBuf in, List<Object> unused) {
        if (in.readableBytes() < KNOCK.length) {
            return;
        }
        Channel channel = context.channel();
        boolean tls = gate.certificate().isPresent();
        boolean knocked = in.getByte(in.readerIndex()) == KNOCK[0] && in.getByte(in.readerIndex() + 1) == KNOCK[1];
        if (knocked) {
            in.skipBytes(KNOCK.length);
            channel.writeAndFlush(Unpooled.wrappedBuffer(
                    new WireOut().counted(new Service.Entry(tls).encode()).toBytes()));
        }
        if (!tls) {
            open(channel);
        } else if (knocked || Tls.starts(in)) {
            Tls.accept(channel, gate.certificate().get(), () -> open(channel));
        } else {
            ConnectionGate.turnAway(channel, peer, "this server takes only TLS");
        }
        context.pipeline().remove(this);
    }

    private void open(Channel channel) {
        deadline.cancel(false);
        SocketLink link = SocketLink.ofStranger(peer);
        link.attach(channel, gate.pin());
        accepted.accept(link);
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        context.close();
    }
}
