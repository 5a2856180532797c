package doppel.common.web;

import doppel.common.Limits;
import doppel.common.socket.SocketLink;
import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;

/**
 * Bounds all that a peer sends until it is {@linkplain SocketLink.Signal#ADMITTED admitted}. The WebSocket decoder has one
 * limit for its whole life, and would let every stranger fill a megabyte.
 */
final class StrangerGuard extends ChannelInboundHandlerAdapter {
    /** A request with its cookies, and a handshake's packets. */
    private static final int ALLOWANCE_BYTES = 6 * Limits.PACKET_BYTES_BEFORE_ADMISSION;

    private long receivedBytes;

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // Nothing is left to do about a close that fails.
    public void channelRead(ChannelHandlerContext context, Object message) {
        ByteBuf bytes = (ByteBuf) message;
        receivedBytes += bytes.readableBytes();
        if (receivedBytes > ALLOWANCE_BYTES) {
            bytes.release();
            context.close();
        } else {
            context.fireChannelRead(bytes);
        }
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        context.fireUserEventTriggered(event);
        if (event == SocketLink.Signal.ADMITTED) {
            context.pipeline().remove(this);
        }
    }
}
