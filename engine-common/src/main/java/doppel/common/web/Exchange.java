package doppel.common.web;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.socket.AddressLimits;
import doppel.common.socket.IpAddresses;
import doppel.common.socket.Sockets;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.DefaultHttpResponse;
import io.netty.handler.codec.http.DefaultLastHttpContent;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.HttpChunkedInput;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.netty.handler.codec.http.websocketx.WebSocketHandshakeException;
import io.netty.handler.codec.http.websocketx.WebSocketServerHandshaker13;
import io.netty.handler.stream.ChunkedInput;
import io.netty.handler.stream.ChunkedNioFile;
import io.netty.handler.stream.ChunkedStream;
import io.netty.handler.stream.ChunkedWriteHandler;
import io.netty.handler.timeout.WriteTimeoutHandler;
import io.netty.util.NetUtil;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A connection's one request, which is answered or becomes a WebSocket. No connection idles between requests. */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write or close ends the channel.
final class Exchange extends SimpleChannelInboundHandler<FullHttpRequest> {
    private static final Logger LOG = LoggerFactory.getLogger(Exchange.class);

    /** A page may use what its own server has, and nothing inline, so that a name that slips into one cannot run. */
    private static final String CONTENT_POLICY =
            "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'";

    private static final String WEBASSEMBLY_POLICY = "; script-src 'self' 'wasm-unsafe-eval'";
    private static final int STALL_SECONDS = 30;

    private final Routes routes;
    private final AddressLimits limits;
    private final String pin;
    private final Future<?> deadline;
    private boolean asked;

    Exchange(Routes routes, AddressLimits limits, String pin, Future<?> deadline) {
        this.routes = routes;
        this.limits = limits;
        this.pin = pin;
        this.deadline = deadline;
    }

    void addTo(Channel channel) {
        channel.pipeline()
                .addLast(
                        new StrangerGuard(),
                        new HttpServerCodec(),
                        new HttpObjectAggregator(Limits.PACKET_BYTES_BEFORE_ADMISSION),
                        this);
    }

    /** Answers the request that is on its way, whatever it is, with a limit's name. */
    static void refuse(Channel channel, String reason) {
        Sockets.closeAfter(channel, 1);
        channel.pipeline()
                .addLast(new StrangerGuard(), new HttpServerCodec(), new SimpleChannelInboundHandler<Object>() {
                    @Override
                    protected void channelRead0(ChannelHandlerContext context, Object part) {
                        if (part instanceof HttpRequest) {
                            answer(channel, WebResponse.text(429, reason));
                        }
                    }

                    @Override
                    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
                        context.close();
                    }
                });
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, FullHttpRequest http) {
        Channel channel = context.channel();
        if (asked) {
            return;
        }
        asked = true;
        if (!http.decoderResult().isSuccess()) {
            answer(channel, WebResponse.text(400, "this port speaks HTTP, and that was no request"));
        } else if (!http.method().equals(HttpMethod.GET) && !http.method().equals(HttpMethod.HEAD)) {
            answer(channel, WebResponse.text(405, "only GET and HEAD are answered"));
        } else {
            Optional<String> forwarded = forwardedPeer(channel, http.headers());
            if (forwarded.isEmpty()
                    || limits.admit(
                            channel, forwarded.get(), reason -> answer(channel, WebResponse.text(429, reason)))) {
                route(channel, http, forwarded.orElse(Sockets.peerOf(channel)));
            }
        }
    }

    /** Only a proxy on this machine is believed, and only for the address that it added itself, which is the last. */
    private static Optional<String> forwardedPeer(Channel channel, HttpHeaders headers) {
        String chain = String.join(",", headers.getAll("X-Forwarded-For"));
        return IpAddresses.parse(chain.substring(chain.lastIndexOf(',') + 1).strip())
                .filter(address -> IpAddresses.isLoopback(Sockets.peerOf(channel)))
                .map(NetUtil::toAddressString);
    }

    private void route(Channel channel, FullHttpRequest http, String peer) {
        QueryStringDecoder target = new QueryStringDecoder(http.uri());
        try {
            Routes.Match match = routes.find(target.path()).orElse(null);
            if (match == null) {
                answer(channel, WebResponse.text(404, "there is no such page"));
                return;
            }
            WebRequest request = new WebRequest(match.rest(), target.parameters(), http.headers(), peer, pin);
            if (match.route() instanceof Routes.Socket socket) {
                objection(request)
                        .or(() -> socket.objection().apply(request))
                        .ifPresentOrElse(
                                refusal -> answer(channel, refusal), () -> upgrade(channel, http, request, socket));
            } else if (match.route() instanceof Routes.Page page) {
                CompletableFuture.completedFuture(request)
                        .thenCompose(page.answer())
                        .exceptionally(Exchange::failure)
                        .thenAcceptAsync(response -> answerAtLength(channel, response), channel.eventLoop());
            }
        } catch (IllegalArgumentException | WebSocketHandshakeException malformed) {
            answer(channel, WebResponse.text(400, "the request is malformed"));
        }
    }

    private Optional<WebResponse> objection(WebRequest request) {
        HttpHeaders headers = request.headers();
        if (!"13".equals(headers.get(HttpHeaderNames.SEC_WEBSOCKET_VERSION))) {
            return Optional.of(WebResponse.text(400, "this path takes only WebSockets, of version 13"));
        }
        return routes.allows(headers.get(HttpHeaderNames.ORIGIN), headers.get(HttpHeaderNames.HOST))
                ? Optional.empty()
                : Optional.of(WebResponse.text(403, "pages from that origin may not connect; see --allow-origin"));
    }

    private void upgrade(Channel channel, FullHttpRequest http, WebRequest request, Routes.Socket socket) {
        new WebSocketServerHandshaker13(http.uri(), null, false, Limits.PACKET_BYTES)
                .handshake(channel, http)
                .addListener(done -> {
                    if (done.isSuccess()) {
                        deadline.cancel(false);
                        channel.pipeline().remove(this);
                        ControlFrames.addTo(channel);
                        socket.opened().accept(request, channel);
                    }
                });
    }

    private static WebResponse failure(Throwable failure) {
        if (failure.getCause() instanceof DoppelException refusal) {
            return WebResponse.text(503, String.valueOf(refusal.getMessage()));
        }
        LOG.error("a page has failed", failure);
        return WebResponse.text(500, "the page has failed; see the server's log");
    }

    /** A large answer takes as long as the link needs, for as long as it is being read. */
    private void answerAtLength(Channel channel, WebResponse response) {
        deadline.cancel(false);
        if (channel.isActive()) {
            String own = channel.pipeline().context(this).name();
            channel.pipeline()
                    .addBefore(own, null, new WriteTimeoutHandler(STALL_SECONDS))
                    .addBefore(own, null, new ChunkedWriteHandler());
            try {
                ChunkedInput<ByteBuf> body = response.file().isPresent()
                        ? new ChunkedNioFile(response.file().get().toFile())
                        : new ChunkedStream(new ByteArrayInputStream(response.body()));
                channel.write(head(response, response.file().isPresent() ? body.length() : response.body().length));
                channel.writeAndFlush(new HttpChunkedInput(body)).addListener(ChannelFutureListener.CLOSE);
            } catch (IOException e) {
                answer(channel, WebResponse.text(404, "the file cannot be read"));
            }
        }
    }

    private static void answer(Channel channel, WebResponse response) {
        channel.write(head(response, response.body().length));
        channel.writeAndFlush(new DefaultLastHttpContent(Unpooled.wrappedBuffer(response.body())))
                .addListener(ChannelFutureListener.CLOSE);
    }

    private static HttpResponse head(WebResponse response, long bodyBytes) {
        HttpResponse http =
                new DefaultHttpResponse(HttpVersion.HTTP_1_1, HttpResponseStatus.valueOf(response.status()));
        http.headers()
                .set(HttpHeaderNames.CONTENT_TYPE, response.contentType())
                .set(HttpHeaderNames.CONTENT_LENGTH, bodyBytes)
                .set(HttpHeaderNames.CACHE_CONTROL, "no-cache")
                .set(HttpHeaderNames.CONNECTION, "close")
                .set(
                        HttpHeaderNames.CONTENT_SECURITY_POLICY,
                        CONTENT_POLICY + (response.runsWebAssembly() ? WEBASSEMBLY_POLICY : ""))
                .set("X-Content-Type-Options", "nosniff");
        if (!response.location().isEmpty()) {
            http.headers().set(HttpHeaderNames.LOCATION, response.location());
        }
        return http;
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        context.close();
    }
}
