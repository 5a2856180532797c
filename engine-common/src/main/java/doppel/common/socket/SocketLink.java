package doppel.common.socket;

import doppel.common.Limits;
import doppel.common.link.Link;
import doppel.common.wire.MalformedException;
import doppel.common.wire.WireOut;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.socket.DuplexChannel;
import io.netty.handler.codec.ByteToMessageDecoder;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Counted packets over a channel, whatever TLS or WebSocket handlers stand before it. A peer that sends faster than they
 * are polled is left waiting, not buffered.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write or close ends the channel, which the handler reports.
public final class SocketLink implements Link {
    static final int LINGER_SECONDS = 3;

    private static final int MAX_LENGTH_BYTES = 3;

    /** What a queued packet costs beyond its bytes, so that a flood of tiny ones is bounded too. */
    private static final int PACKET_OVERHEAD = 64;

    /** Goes down the pipeline, for the handlers below the link. */
    public enum Signal {
        ADMITTED,
        /** The last packet has been written. */
        CLOSING
    }

    private final String peer;
    private final Queue<Arrival> received = new ConcurrentLinkedQueue<>();
    private final AtomicInteger receivedBytes = new AtomicInteger();
    private final WireOut unsent = new WireOut();
    private final List<byte[]> flushedEarly = new ArrayList<>();
    private final AtomicReference<String> ended = new AtomicReference<>();
    private volatile int maxPacketBytes;
    private volatile @Nullable Channel channel;
    private volatile String pin = "";
    private volatile String ownAddress = "";
    private boolean closed;

    private SocketLink(String peer, int maxPacketBytes) {
        this.peer = peer;
        this.maxPacketBytes = maxPacketBytes;
    }

    /** A server's end. */
    public static SocketLink ofStranger(String peer) {
        return new SocketLink(peer, Limits.PACKET_BYTES_BEFORE_ADMISSION);
    }

    /** A client's end. What is sent before it is attached waits. */
    public static SocketLink toServer(String peer) {
        return new SocketLink(peer, Limits.PACKET_BYTES);
    }

    /** Starts to use a channel that is ready for packets. Call it on the channel's thread. */
    public synchronized void attach(Channel ready, String certificatePin) {
        if (closed) {
            ready.close();
            return;
        }
        pin = certificatePin;
        ownAddress = ready.localAddress() instanceof InetSocketAddress own
                ? own.getAddress().getHostAddress()
                : "";
        ready.pipeline().addLast(new Reader());
        flushedEarly.forEach(bytes -> ready.writeAndFlush(Unpooled.wrappedBuffer(bytes), ready.voidPromise()));
        flushedEarly.clear();
        channel = ready;
    }

    @Override
    public void send(byte[] packet) {
        if (ended.get() == null) {
            unsent.counted(packet);
        }
    }

    @Override
    public synchronized void flush() {
        if (unsent.size() == 0) {
            return;
        }
        Channel open = channel;
        if (open == null) {
            flushedEarly.add(unsent.toBytes());
        } else {
            open.writeAndFlush(Unpooled.wrappedBuffer(unsent.toBytes()), open.voidPromise());
        }
        unsent.clear();
    }

    @Override
    public @Nullable Arrival poll() {
        Arrival arrival = received.poll();
        if (arrival != null) {
            receivedBytes.addAndGet(-arrival.packet().length - PACKET_OVERHEAD);
            return arrival;
        }
        readOn();
        return null;
    }

    /** Without epoll, even the connection's end goes unseen while reading is held. */
    private void readOn() {
        Channel open = channel;
        if (open != null && !open.config().isAutoRead()) {
            open.config().setAutoRead(true);
        }
    }

    @Override
    public @Nullable String ended() {
        String reason = ended.get();
        if (!received.isEmpty()) {
            return null;
        }
        readOn();
        return reason;
    }

    @Override
    public String peer() {
        return peer;
    }

    @Override
    public String ownAddress() {
        return ownAddress;
    }

    @Override
    public String pin() {
        return pin;
    }

    @Override
    public boolean isBacklogged() {
        Channel open = channel;
        return open == null || !open.isWritable();
    }

    @Override
    public void admit() {
        maxPacketBytes = Limits.PACKET_BYTES;
        Channel open = channel;
        if (open != null) {
            open.pipeline().fireUserEventTriggered(Signal.ADMITTED);
        }
    }

    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        flush();
        closed = true;
        end("the connection was closed");
        Channel open = channel;
        if (open != null && open.isActive()) {
            // Closing with input unread would reset the connection and lose our last packets: let the peer close.
            open.config().setAutoRead(true);
            open.pipeline().fireUserEventTriggered(Signal.CLOSING);
            open.writeAndFlush(Unpooled.EMPTY_BUFFER).addListener(sent -> ((DuplexChannel) open).shutdownOutput());
            Sockets.closeAfter(open, LINGER_SECONDS);
        }
    }

    /** Ends the link for a reason, unless it has ended already. */
    public void end(String reason) {
        ended.compareAndSet(null, reason);
    }

    void deliver(byte[] packet) {
        receivedBytes.addAndGet(packet.length + PACKET_OVERHEAD);
        received.add(new Arrival(packet, System.nanoTime()));
    }

    /** Takes the next packet from a stream's bytes, or returns null and takes nothing if it has not all come. */
    public static byte @Nullable [] takePacket(ByteBuf in, int maxBytes) {
        int length = 0;
        int lengthBytes = 0;
        int octet;
        do {
            if (lengthBytes == in.readableBytes()) {
                return null;
            }
            octet = in.getByte(in.readerIndex() + lengthBytes);
            length |= (octet & 0x7F) << (7 * lengthBytes++);
        } while (octet < 0 && lengthBytes < MAX_LENGTH_BYTES);
        if (octet < 0 || length > maxBytes) {
            throw new MalformedException("a packet is over the limit of " + maxBytes + " bytes");
        }
        if (in.readableBytes() < lengthBytes + length) {
            return null;
        }
        byte[] packet = new byte[length];
        in.skipBytes(lengthBytes).readBytes(packet);
        return packet;
    }

    final class Reader extends ByteToMessageDecoder {
        private long discardedBytes;

        @Override
        protected void decode(ChannelHandlerContext context, ByteBuf in, List<Object> unused) {
            if (ended.get() != null) {
                discard(context, in);
                return;
            }
            try {
                byte[] packet = takePacket(in, maxPacketBytes);
                if (packet != null) {
                    deliver(packet);
                }
                if (receivedBytes.get() > maxPacketBytes) {
                    context.channel().config().setAutoRead(false);
                }
            } catch (MalformedException e) {
                end(String.valueOf(e.getMessage()));
                context.close();
            }
        }

        /** The inherited method asks for more bytes whenever nothing was passed on, which would undo the wait. */
        @Override
        public void channelReadComplete(ChannelHandlerContext context) {
            discardSomeReadBytes();
        }

        /** A peer that goes on talking after the end is not waited for. */
        private void discard(ChannelHandlerContext context, ByteBuf in) {
            discardedBytes += in.readableBytes();
            in.skipBytes(in.readableBytes());
            if (discardedBytes > maxPacketBytes) {
                context.close();
            }
        }

        @Override
        public void channelInactive(ChannelHandlerContext context) throws Exception {
            super.channelInactive(context);
            end("the connection was lost");
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
            end("the connection was lost (" + Sockets.describe(cause) + ")");
            context.close();
        }
    }
}
