package doppel.common.socket;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.wire.MalformedException;
import doppel.common.wire.Packet;
import doppel.common.wire.Service;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.ByteToMessageDecoder;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** A client's side of the first bytes: it knocks, starts TLS if told to, and lets packets go once it trusts the server. */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write or close ends the channel, which is reported.
public final class ClientPreamble extends ByteToMessageDecoder {
    private static final int ANSWER_BYTES = 1024;
    private static final String STRANGE = "what answers there is not a Doppel server; check the address and the port";

    private final SocketLink link;
    private final ServerTrust trust;
    private final Future<?> deadline;

    private ClientPreamble(SocketLink link, ServerTrust trust, Future<?> deadline) {
        this.link = link;
        this.trust = trust;
        this.deadline = deadline;
    }

    /** Call it on the channel's thread. */
    public static void start(Channel channel, SocketLink link, ServerTrust trust) {
        Future<?> deadline = channel.eventLoop()
                .schedule(
                        () -> fail(
                                channel,
                                link,
                                "the server has not answered for " + Limits.HANDSHAKE_SECONDS + " seconds"),
                        Limits.HANDSHAKE_SECONDS,
                        TimeUnit.SECONDS);
        channel.closeFuture().addListener(closed -> deadline.cancel(false));
        channel.pipeline().addLast(new ClientPreamble(link, trust, deadline));
        channel.writeAndFlush(Unpooled.wrappedBuffer(ServerPreamble.KNOCK));
    }

    @Override
    protected void decode(ChannelHandlerContext context, ByteBuf in, List<Object> unused) {
        if (in.readableBytes() > 1 && in.getByte(in.readerIndex()) > 0 && !isAnswer(in.getByte(in.readerIndex() + 1))) {
            throw new MalformedException(STRANGE);
        }
        byte[] bytes = SocketLink.takePacket(in, ANSWER_BYTES);
        if (bytes == null) {
            return;
        }
        Channel channel = context.channel();
        Packet answer = Packet.decode(bytes);
        if (answer instanceof Packet.Goodbye) {
            link.deliver(bytes);
            fail(channel, link, "the connection was refused");
        } else if (!(answer instanceof Service.Entry entry)) {
            throw new MalformedException(STRANGE);
        } else if (entry.tls()) {
            Tls.connect(channel, pin -> open(channel, pin), reason -> fail(channel, link, "TLS failed: " + reason));
            context.pipeline().remove(this);
        } else if (open(channel, "")) {
            context.pipeline().remove(this);
        }
    }

    /** Tells another protocol's first words at once, where waiting for as many bytes as they seem to count would hang. */
    private static boolean isAnswer(byte type) {
        return type == new Service.Entry(false).encode()[0]
                || type == new Packet.Goodbye(Packet.Goodbye.Cause.DENIED, "").encode()[0];
    }

    private boolean open(Channel channel, String pin) {
        deadline.cancel(false);
        try {
            trust.check(pin);
            link.attach(channel, pin);
            return true;
        } catch (DoppelException distrusted) {
            fail(channel, link, String.valueOf(distrusted.getMessage()));
            return false;
        }
    }

    private static void fail(Channel channel, SocketLink link, String reason) {
        link.end(reason);
        channel.close();
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) throws Exception {
        super.channelInactive(context);
        link.end("the server closed the connection");
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        boolean strange = cause.getCause() instanceof MalformedException;
        fail(context.channel(), link, strange ? STRANGE : "the connection was lost (" + Sockets.describe(cause) + ")");
    }
}
