package doppel.common.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.Limits;
import doppel.common.link.Address;
import doppel.common.link.Link;
import doppel.common.socket.Network;
import doppel.common.socket.SocketLink;
import doppel.common.socket.Sockets;
import doppel.common.socket.Tls;
import doppel.common.text.PlainText;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpClientCodec;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketClientHandshaker;
import io.netty.handler.codec.http.websocketx.WebSocketClientHandshakerFactory;
import io.netty.handler.codec.http.websocketx.WebSocketVersion;
import java.net.URI;
import java.util.concurrent.Future;
import java.util.function.Consumer;

/** Opens WebSockets to {@code http} and {@code https} addresses. */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write or close ends the channel, which is reported.
public final class WebSockets {
    /** The path of the links on a server's HTTP port. */
    public static final String PLAY = "/play";

    private static final int REFUSAL_BYTES = 16 << 10;
    private static final int REFUSAL_CHARACTERS = 200;

    private WebSockets() {}

    /** A link with one packet in each message, as a browser has. */
    public static Link link(Network network, URI uri) {
        SocketLink link = SocketLink.toServer(uri.getHost());
        open(
                network,
                uri,
                channel -> link.attach(
                        channel.pipeline().addLast(new PacketMessages()).channel(), ""),
                link::end);
        return link;
    }

    /** Returns at once. One of the two is called, on the network's thread; the channel carries whole frames. */
    public static void open(Network network, URI uri, Consumer<Channel> opened, Consumer<String> failed) {
        boolean secure = "https".equalsIgnoreCase(uri.getScheme());
        Address address = new Address(
                uri.getHost().replaceAll("^\\[|]$", ""), uri.getPort() >= 0 ? uri.getPort() : secure ? 443 : 80);
        Consumer<Channel> connected = channel -> {
            Upgrade upgrade = new Upgrade(channel, uri, opened, failed);
            if (secure) {
                Tls.connectByName(channel, address, upgrade::start, reason -> upgrade.fail("TLS failed: " + reason));
            } else {
                upgrade.start();
            }
        };
        network.sockets().dial(address, connected, failed);
    }

    private static final class Upgrade extends SimpleChannelInboundHandler<FullHttpResponse> {
        private final Channel channel;
        private final URI uri;
        private final Consumer<Channel> opened;
        private final Consumer<String> failed;
        private final WebSocketClientHandshaker handshaker;
        private final Future<?> deadline;
        private boolean settled;

        Upgrade(Channel channel, URI uri, Consumer<Channel> opened, Consumer<String> failed) {
            this.channel = channel;
            this.uri = uri;
            this.opened = opened;
            this.failed = failed;
            this.deadline = Sockets.closeAfter(channel, Limits.HANDSHAKE_SECONDS);
            boolean performMasking = true;
            boolean generateOriginHeader = false;
            this.handshaker = WebSocketClientHandshakerFactory.newHandshaker(
                    URI.create("ws" + uri.toString().substring("http".length())),
                    WebSocketVersion.V13,
                    null,
                    false,
                    null,
                    Limits.PACKET_BYTES,
                    performMasking,
                    false,
                    -1,
                    false,
                    generateOriginHeader);
        }

        void start() {
            channel.pipeline().addLast(new HttpClientCodec(), new HttpObjectAggregator(REFUSAL_BYTES), this);
            handshaker.handshake(channel);
        }

        @Override
        protected void channelRead0(ChannelHandlerContext context, FullHttpResponse response) {
            if (response.status().equals(HttpResponseStatus.SWITCHING_PROTOCOLS)) {
                handshaker.finishHandshake(channel, response);
                settled = true;
                deadline.cancel(false);
                channel.pipeline().remove(this);
                ControlFrames.addTo(channel);
                opened.accept(channel);
            } else if (response.headers().get(HttpHeaderNames.CONTENT_TYPE, "").startsWith("text/plain")) {
                fail(PlainText.line(response.content().toString(UTF_8), REFUSAL_CHARACTERS));
            } else {
                fail("it does not take WebSockets there (HTTP "
                        + response.status().code() + ")");
            }
        }

        @Override
        public void channelInactive(ChannelHandlerContext context) {
            fail("it did not answer");
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
            fail(Sockets.describe(cause));
        }

        void fail(String reason) {
            if (!settled) {
                settled = true;
                failed.accept("cannot connect to " + uri.getAuthority() + ": " + reason);
            }
            channel.close();
        }
    }
}
