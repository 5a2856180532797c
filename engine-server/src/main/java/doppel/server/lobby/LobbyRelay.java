package doppel.server.lobby;

import doppel.common.Limits;
import doppel.common.socket.SocketLink;
import doppel.common.socket.Sockets;
import doppel.common.web.Tunnel;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.socket.DuplexChannel;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import io.netty.handler.timeout.IdleStateEvent;
import io.netty.handler.timeout.IdleStateHandler;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Joins a caller's WebSocket to the one with which the server answers, and passes messages on without reading them. */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write or close ends the channel, and with it its partner.
final class LobbyRelay {

    private static final int IDLE_SECONDS = 60;
    private static final int LINGER_SECONDS = 10;

    private record Waiting(Side caller, boolean isBrowser, Future<?> deadline) {}

    private final int maxRelays;

    private final Map<String, Waiting> waiting = new HashMap<>();
    private int open;

    LobbyRelay(int maxRelays) {
        this.maxRelays = maxRelays;
    }

    boolean isOffered() {
        return maxRelays > 0;
    }

    Optional<String> objection() {
        return open < maxRelays
                ? Optional.empty()
                : Optional.of("the lobby is at its limit of " + maxRelays + " relayed connections");
    }

    /**
     * Keeps a caller waiting, and returns the token that answers it.
     *
     * @param isBrowser whether it has one packet in each message, in place of a stream
     */
    String hold(Channel caller, boolean isBrowser) {
        String token = UUID.randomUUID().toString().replace("-", "");
        waiting.put(
                token, new Waiting(new Side(caller), isBrowser, Sockets.closeAfter(caller, Limits.HANDSHAKE_SECONDS)));
        open++;
        caller.closeFuture().addListener(closed -> {
            waiting.remove(token);
            open--;
        });
        return token;
    }

    void answer(String token, Channel host) {
        Waiting call = waiting.remove(token);
        if (call == null) {
            host.close();
            return;
        }
        call.deadline().cancel(false);
        if (call.isBrowser()) {
            host.pipeline().addLast(new Tunnel(), new PacketFraming());
        }
        new Side(host).join(call.caller().channel);
        call.caller().join(host);
    }

    /** Reads one channel, no faster than its partner is written. */
    private static final class Side extends ChannelInboundHandlerAdapter {
        final Channel channel;

        /** Few, as the channel's bytes are limited until it is admitted. */
        private final List<WebSocketFrame> early = new ArrayList<>();

        private @Nullable Channel partner;

        Side(Channel channel) {
            this.channel = channel;
            channel.pipeline().addLast(new IdleStateHandler(true, 0, 0, IDLE_SECONDS, TimeUnit.SECONDS), this);
        }

        void join(Channel other) {
            partner = other;
            channel.pipeline().fireUserEventTriggered(SocketLink.Signal.ADMITTED);
            early.forEach(other::writeAndFlush);
            early.clear();
        }

        @Override
        public void channelRead(ChannelHandlerContext context, Object message) {
            if (partner == null) {
                early.add((WebSocketFrame) message);
            } else {
                partner.writeAndFlush(message);
                channel.config().setAutoRead(partner.isWritable() || !partner.isActive());
            }
        }

        @Override
        public void channelWritabilityChanged(ChannelHandlerContext context) {
            if (partner != null && channel.isWritable()) {
                partner.config().setAutoRead(true);
            }
        }

        @Override
        public void userEventTriggered(ChannelHandlerContext context, Object event) {
            if (event instanceof IdleStateEvent) {
                channel.close();
            }
        }

        /** The partner is sent what is still on its way, such as a goodbye, and is left to close first. */
        @Override
        public void channelInactive(ChannelHandlerContext context) {
            early.forEach(WebSocketFrame::release);
            early.clear();
            if (partner instanceof DuplexChannel other && other.isActive()) {
                other.config().setAutoRead(true);
                other.pipeline().fireUserEventTriggered(SocketLink.Signal.CLOSING);
                other.writeAndFlush(Unpooled.EMPTY_BUFFER).addListener(sent -> other.shutdownOutput());
                Sockets.closeAfter(other, LINGER_SECONDS);
            }
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
            channel.close();
        }
    }
}
