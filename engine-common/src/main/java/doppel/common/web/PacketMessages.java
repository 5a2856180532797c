package doppel.common.web;

import static java.util.Objects.requireNonNull;

import doppel.common.Limits;
import doppel.common.socket.SocketLink;
import doppel.common.wire.MalformedException;
import doppel.common.wire.WireOut;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import java.util.List;

/** Turns a link's stream of counted packets into one binary message for each, and back. */
final class PacketMessages extends Tunnel {
    /** A link writes only whole packets. */
    @Override
    ByteBuf takeMessage(ByteBuf stream) {
        return Unpooled.wrappedBuffer(requireNonNull(SocketLink.takePacket(stream, Limits.PACKET_BYTES)));
    }

    @Override
    protected void decode(ChannelHandlerContext context, WebSocketFrame message, List<Object> out) {
        if (!(message instanceof BinaryWebSocketFrame)) {
            throw new MalformedException("packets go in binary messages, not in text");
        }
        out.add(Unpooled.wrappedBuffer(
                new WireOut().unsigned(message.content().readableBytes()).toBytes()));
        out.add(message.content().retain());
    }
}
