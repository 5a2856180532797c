package doppel.common.web;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.MessageToMessageCodec;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import java.util.List;

/** Carries a stream of bytes in binary messages, cut anywhere. TLS goes through it as through TCP, from end to end. */
public class Tunnel extends MessageToMessageCodec<WebSocketFrame, ByteBuf> {
    private static final int MESSAGE_BYTES = 32 << 10;

    public Tunnel() {
        super(WebSocketFrame.class, ByteBuf.class);
    }

    @Override
    protected void encode(ChannelHandlerContext context, ByteBuf stream, List<Object> out) {
        if (!stream.isReadable()) {
            out.add(Unpooled.EMPTY_BUFFER);
        }
        while (stream.isReadable()) {
            out.add(new BinaryWebSocketFrame(takeMessage(stream)));
        }
    }

    ByteBuf takeMessage(ByteBuf stream) {
        return stream.readRetainedSlice(Math.min(MESSAGE_BYTES, stream.readableBytes()));
    }

    @Override
    protected void decode(ChannelHandlerContext context, WebSocketFrame message, List<Object> out) {
        out.add(message.content().retain());
    }
}
