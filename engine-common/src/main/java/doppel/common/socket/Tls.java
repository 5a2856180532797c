package doppel.common.socket;

import doppel.common.DoppelException;
import doppel.common.link.Address;
import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.SslHandler;
import io.netty.handler.ssl.SslHandshakeCompletionEvent;
import io.netty.handler.ssl.util.InsecureTrustManagerFactory;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import javax.net.ssl.SSLException;

/** Puts TLS 1.3 on a channel. */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing is left to do about a close that fails.
public final class Tls {
    static final String VERSION = "TLSv1.3";

    private static final int HANDSHAKE_RECORD = 22;
    private static final int MAJOR_VERSION = 3;

    /** Made on first use. */
    private static final class Shared {
        /** A handshake takes milliseconds of arithmetic, which the sockets of those in play must not wait for. */
        static final Executor ARITHMETIC = Executors.newSingleThreadExecutor(new DefaultThreadFactory("tls", true));

        /** The handshake proves that the server holds its key. Whether that is the right key is for a {@link ServerTrust}. */
        static final SslContext BY_PIN = build(
                SslContextBuilder.forClient().protocols(VERSION).trustManager(InsecureTrustManagerFactory.INSTANCE));
    }

    private Tls() {}

    static SslContext build(SslContextBuilder builder) {
        try {
            return builder.build();
        } catch (SSLException e) {
            throw new DoppelException("cannot set up TLS: " + Sockets.describe(e), e);
        }
    }

    /** Whether a stream's first two bytes are those of TLS. No packet that may come first starts so. */
    public static boolean starts(ByteBuf in) {
        return in.getByte(in.readerIndex()) == HANDSHAKE_RECORD && in.getByte(in.readerIndex() + 1) == MAJOR_VERSION;
    }

    /** A server's side. If the handshake fails, the channel is closed. */
    public static void accept(Channel channel, Certificate certificate, Runnable secured) {
        handshake(channel, certificate.context().newHandler(channel.alloc(), Shared.ARITHMETIC), secured, reason -> {});
    }

    /** A client's side, which learns the pin of whoever answers. */
    static void connect(Channel channel, Consumer<String> secured, Consumer<String> failed) {
        SslHandler tls = Shared.BY_PIN.newHandler(channel.alloc(), Shared.ARITHMETIC);
        Runnable learnPin = () -> {
            try {
                secured.accept(Certificate.pinOf(
                        tls.engine().getSession().getPeerCertificates()[0].getPublicKey()));
            } catch (SSLException e) {
                failed.accept(Sockets.describe(e));
            }
        };
        handshake(channel, tls, learnPin, failed);
    }

    /** A client's side as a browser has it: an authority that this machine trusts must vouch for the host's name. */
    public static void connectByName(Channel channel, Address address, Runnable secured, Consumer<String> failed) {
        SslContext context = build(SslContextBuilder.forClient().endpointIdentificationAlgorithm("HTTPS"));
        handshake(
                channel,
                context.newHandler(channel.alloc(), address.host(), address.port(), Shared.ARITHMETIC),
                secured,
                failed);
    }

    private static void handshake(Channel channel, SslHandler tls, Runnable secured, Consumer<String> failed) {
        channel.pipeline().addLast(tls, new ChannelInboundHandlerAdapter() {
            @Override
            public void userEventTriggered(ChannelHandlerContext context, Object event) {
                if (!(event instanceof SslHandshakeCompletionEvent outcome)) {
                    context.fireUserEventTriggered(event);
                } else if (outcome.isSuccess()) {
                    context.pipeline().remove(this);
                    secured.run();
                } else {
                    exceptionCaught(context, outcome.cause());
                }
            }

            @Override
            public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
                failed.accept(Sockets.describe(cause));
                context.close();
            }
        });
    }
}
