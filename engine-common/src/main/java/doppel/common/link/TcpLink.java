package doppel.common.link;

import doppel.common.Limits;
import doppel.common.wire.WireOut;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.socket.DuplexChannel;
import io.netty.handler.codec.ByteToMessageDecoder;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Counted packets over a socket. A peer that sends faster than they are polled is left waiting, not buffered. */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write or close ends the channel, which the handler reports.
final class TcpLink implements Link {
    static final int LINGER_SECONDS = 3;

    private static final int MAX_LENGTH_BYTES = 3;

    /** What a queued packet costs beyond its bytes, so that a flood of tiny ones is bounded too. */
    private static final int PACKET_OVERHEAD = 64;

    private final String peer;
    private final Queue<Arrival> received = new ConcurrentLinkedQueue<>();
    private final AtomicInteger receivedBytes = new AtomicInteger();
    private final WireOut unsent = new WireOut();
    private final AtomicReference<String> ended = new AtomicReference<>();
    private volatile int maxPacketBytes;
    private volatile @Nullable Channel channel;
    private volatile boolean closed;

    TcpLink(String peer, int maxPacketBytes) {
        this.peer = peer;
        this.maxPacketBytes = maxPacketBytes;
    }

    ChannelHandler handler() {
        return new Reader();
    }

    @Override
    public void send(byte[] packet) {
        if (!closed && ended.get() == null) {
            unsent.counted(packet);
        }
    }

    @Override
    public void flush() {
        Channel open = channel;
        if (open != null && unsent.size() > 0) {
            open.writeAndFlush(Unpooled.wrappedBuffer(unsent.toBytes()), open.voidPromise());
            unsent.clear();
        }
    }

    @Override
    public @Nullable Arrival poll() {
        Arrival arrival = received.poll();
        if (arrival != null) {
            receivedBytes.addAndGet(-arrival.packet().length - PACKET_OVERHEAD);
            return arrival;
        }
        Channel open = channel;
        if (open != null && !open.config().isAutoRead()) {
            open.config().setAutoRead(true);
        }
        return null;
    }

    @Override
    public @Nullable String ended() {
        String reason = ended.get();
        return received.isEmpty() ? reason : null;
    }

    @Override
    public String peer() {
        return peer;
    }

    @Override
    public void admit() {
        maxPacketBytes = Limits.PACKET_BYTES;
    }

    @Override
    public void close() {
        flush();
        closed = true;
        end("the connection was closed");
        Channel open = channel;
        if (open != null && open.isActive()) {
            // Closing with input unread would reset the connection and lose our last packets: let the peer close.
            open.config().setAutoRead(true);
            open.writeAndFlush(Unpooled.EMPTY_BUFFER)
                    .addListener((ChannelFutureListener) sent -> ((DuplexChannel) open).shutdownOutput());
            var deadline = open.eventLoop().schedule(() -> open.close(), LINGER_SECONDS, TimeUnit.SECONDS);
            open.closeFuture().addListener(done -> deadline.cancel(false));
        }
    }

    void end(String reason) {
        ended.compareAndSet(null, reason);
    }

    /** The system's own words for a failure, without the call and address that Netty wraps them in. */
    static String describe(Throwable failure) {
        if (failure instanceof UnknownHostException) {
            return "no such host";
        }
        if (failure.getCause() != null) {
            return describe(failure.getCause());
        }
        return Objects.requireNonNullElse(failure.getMessage(), "the connection failed")
                .replaceFirst("^\\w+\\(\\.\\.\\) failed[^:]*: ", "")
                .toLowerCase(Locale.ROOT);
    }

    private final class Reader extends ByteToMessageDecoder {
        @Override
        public void channelActive(ChannelHandlerContext context) {
            channel = context.channel();
            if (closed) {
                context.close();
            }
        }

        @Override
        protected void decode(ChannelHandlerContext context, ByteBuf in, List<Object> unused) {
            if (ended.get() != null) {
                in.skipBytes(in.readableBytes());
                return;
            }
            int length = 0;
            int lengthBytes = 0;
            int octet;
            do {
                if (lengthBytes == in.readableBytes()) {
                    return;
                }
                octet = in.getByte(in.readerIndex() + lengthBytes);
                length |= (octet & 0x7F) << (7 * lengthBytes++);
            } while (octet < 0 && lengthBytes < MAX_LENGTH_BYTES);
            if (octet < 0 || length > maxPacketBytes) {
                end("a packet is over the limit of " + maxPacketBytes + " bytes");
                context.close();
            } else if (in.readableBytes() >= lengthBytes + length) {
                byte[] packet = new byte[length];
                in.skipBytes(lengthBytes).readBytes(packet);
                if (receivedBytes.addAndGet(length + PACKET_OVERHEAD) > maxPacketBytes) {
                    context.channel().config().setAutoRead(false);
                }
                received.add(new Arrival(packet, System.nanoTime()));
            }
        }

        @Override
        public void channelInactive(ChannelHandlerContext context) throws Exception {
            super.channelInactive(context);
            end("the connection was lost");
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
            end("the connection was lost (" + describe(cause) + ")");
            context.close();
        }
    }
}
