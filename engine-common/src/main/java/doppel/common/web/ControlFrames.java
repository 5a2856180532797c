package doppel.common.web;

import doppel.common.Limits;
import doppel.common.socket.SocketLink;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;

/** Answers a WebSocket's pings and its closing, at either end, so that the handlers after it see only messages. */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write or close ends the channel.
final class ControlFrames extends ChannelInboundHandlerAdapter {
    private boolean closing;

    static void addTo(Channel channel) {
        channel.pipeline().addLast(new WebSocketFrameAggregator(Limits.PACKET_BYTES), new ControlFrames());
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object frame) {
        if (frame instanceof PingWebSocketFrame ping) {
            // A peer that pings and never reads must not make the answers pile up.
            if (context.channel().isWritable()) {
                context.writeAndFlush(new PongWebSocketFrame(ping.content()));
            } else {
                ping.release();
            }
        } else if (frame instanceof PongWebSocketFrame pong) {
            pong.release();
        } else if (frame instanceof CloseWebSocketFrame close) {
            close.release();
            if (closing) {
                context.close();
            } else {
                closing = true;
                context.writeAndFlush(farewell()).addListener(ChannelFutureListener.CLOSE);
            }
        } else {
            context.fireChannelRead(frame);
        }
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event == SocketLink.Signal.CLOSING && !closing) {
            closing = true;
            context.writeAndFlush(farewell());
        }
        context.fireUserEventTriggered(event);
    }

    private static CloseWebSocketFrame farewell() {
        return new CloseWebSocketFrame(WebSocketCloseStatus.NORMAL_CLOSURE);
    }
}
