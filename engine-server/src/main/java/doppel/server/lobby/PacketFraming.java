package doppel.server.lobby;

import doppel.common.Limits;
import doppel.common.socket.SocketLink;
import doppel.common.wire.WireOut;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.ByteToMessageCodec;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import java.util.List;

/** Joins a server's stream of counted packets, which is cut anywhere, to a browser that has one packet in each message. */
final class PacketFraming extends ByteToMessageCodec<WebSocketFrame> {
    PacketFraming() {
        super(WebSocketFrame.class);
    }

    @Override
    protected void encode(ChannelHandlerContext context, WebSocketFrame message, ByteBuf stream) {
        ByteBuf packet = message.content();
        stream.writeBytes(new WireOut().unsigned(packet.readableBytes()).toBytes())
                .writeBytes(packet);
    }

    @Override
    protected void decode(ChannelHandlerContext context, ByteBuf stream, List<Object> messages) {
        byte[] packet = SocketLink.takePacket(stream, Limits.PACKET_BYTES);
        if (packet != null) {
            messages.add(new BinaryWebSocketFrame(Unpooled.wrappedBuffer(packet)));
        }
    }
}
