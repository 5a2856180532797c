package doppel.server.lobby;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.socket.SocketLink;
import doppel.common.socket.Sockets;
import doppel.common.text.PlainText;
import doppel.common.wire.JsonText;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.timeout.ReadTimeoutException;
import io.netty.handler.timeout.ReadTimeoutHandler;
import java.util.Map;
import java.util.function.BiConsumer;

/** One end of the WebSocket between a server and a lobby: JSON objects with a {@code type}, and an end to silence. */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write or close ends the channel, which is reported.
final class JsonLine extends SimpleChannelInboundHandler<TextWebSocketFrame> {
    private final Channel channel;
    private final BiConsumer<JsonLine, JsonNode> heard;
    private final BiConsumer<JsonLine, String> ended;
    private String reason = "the connection was lost";

    private JsonLine(Channel channel, BiConsumer<JsonLine, JsonNode> heard, BiConsumer<JsonLine, String> ended) {
        this.channel = channel;
        this.heard = heard;
        this.ended = ended;
    }

    /** @param heard may throw a {@link DoppelException}, which the other end is told before the line is closed */
    static JsonLine on(Channel channel, BiConsumer<JsonLine, JsonNode> heard, BiConsumer<JsonLine, String> ended) {
        JsonLine line = new JsonLine(channel, heard, ended);
        channel.pipeline().addLast(new ReadTimeoutHandler(Directory.EXPIRY_SECONDS), line);
        channel.pipeline().fireUserEventTriggered(SocketLink.Signal.ADMITTED);
        return line;
    }

    /** A peer that reads nothing is given up, not buffered for. */
    void send(Map<String, ?> message) {
        if (channel.isWritable()) {
            channel.writeAndFlush(new TextWebSocketFrame(JsonText.write(message)));
        } else {
            channel.close();
        }
    }

    ChannelFuture closeWith(Map<String, ?> message) {
        channel.writeAndFlush(new TextWebSocketFrame(JsonText.write(message))).addListener(ChannelFutureListener.CLOSE);
        return channel.closeFuture();
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, TextWebSocketFrame frame) {
        try {
            JsonNode message = JsonText.read(frame.text());
            if (message.path("type").asText().equals("error")) {
                reason = PlainText.line(message.path("reason").asText(), Limits.CHAT_CHARACTERS);
                channel.close();
            } else if (channel.isActive()) {
                heard.accept(this, message);
            }
        } catch (DoppelException refusal) {
            reason = String.valueOf(refusal.getMessage());
            closeWith(Map.of("type", "error", "reason", reason));
        }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        ended.accept(this, reason);
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        reason = cause instanceof ReadTimeoutException ? "it has stopped answering" : Sockets.describe(cause);
        channel.close();
    }
}
