package doppel.common.socket;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.link.Address;
import doppel.common.text.PlainText;
import io.netty.bootstrap.Bootstrap;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.epoll.Epoll;
import io.netty.channel.epoll.EpollChannelOption;
import io.netty.channel.epoll.EpollIoHandler;
import io.netty.channel.epoll.EpollServerSocketChannel;
import io.netty.channel.epoll.EpollSocketChannel;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.util.NetUtil;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Bare TCP channels, for links and the web to build on. They share one thread, on which every callback runs. */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing is left to do about a close that fails.
public final class Sockets implements AutoCloseable {
    private static final long UNSENT_BYTES = 4096;
    private static final int BACKLOG = Limits.PLAYERS;

    /** How long one of a host's addresses is given, when there are more to try. */
    private static final int TRY_MILLIS = 3000;

    private final boolean epoll = Epoll.isAvailable();
    private final EventLoopGroup loop = new MultiThreadIoEventLoopGroup(
            1,
            new DefaultThreadFactory("network", true),
            epoll ? EpollIoHandler.newFactory() : NioIoHandler.newFactory());
    private final ChannelGroup open = new DefaultChannelGroup(loop.next());

    /** A slow name server must not hold up the sockets of a game in play. */
    private final ExecutorService resolver =
            Executors.newFixedThreadPool(4, new DefaultThreadFactory("resolver", true));

    /** Listens on one address or, if its host is empty, on all of IPv4 and IPv6. */
    public Network.Listener bind(Address address, Consumer<Channel> accepted) {
        InetSocketAddress local = address.host().isEmpty()
                ? new InetSocketAddress(address.port())
                : new InetSocketAddress(address.host(), address.port());
        if (local.isUnresolved()) {
            throw new DoppelException("cannot listen on " + address + ": there is no such address");
        }
        ChannelFuture bound = new ServerBootstrap()
                .group(loop)
                .channel(epoll ? EpollServerSocketChannel.class : NioServerSocketChannel.class)
                .option(ChannelOption.SO_BACKLOG, BACKLOG)
                .childHandler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        accepted.accept(adopt(channel));
                    }
                })
                .bind(local)
                .awaitUninterruptibly();
        String host = address.host().isEmpty() ? "0.0.0.0" : address.host();
        if (!bound.isSuccess()) {
            String reason = describe(bound.cause());
            String advice = reason.contains("in use") ? "; stop what uses it, or choose another port" : "";
            throw new DoppelException(
                    "cannot listen on " + new Address(host, address.port()) + ": " + reason + advice, bound.cause());
        }
        return new Network.Listener(
                new Address(host, ((InetSocketAddress) bound.channel().localAddress()).getPort()), bound.channel());
    }

    /** Returns at once, and tries each of the host's addresses in turn. */
    public void dial(Address address, Consumer<Channel> connected, Consumer<String> failed) {
        Consumer<Throwable> failure = cause -> failed.accept("cannot connect to " + address + ": " + describe(cause)
                + "; check the address and that the server is running");
        resolver.execute(() -> {
            try {
                tryEach(List.of(InetAddress.getAllByName(address.host())), address.port(), connected, failure);
            } catch (UnknownHostException e) {
                failure.accept(e);
            }
        });
    }

    private void tryEach(List<InetAddress> hosts, int port, Consumer<Channel> connected, Consumer<Throwable> failed) {
        boolean last = hosts.size() == 1;
        new Bootstrap()
                .group(loop)
                .channel(epoll ? EpollSocketChannel.class : NioSocketChannel.class)
                .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, last ? Limits.HANDSHAKE_SECONDS * 1000 : TRY_MILLIS)
                .handler(new ChannelInboundHandlerAdapter() {
                    /** This comes before any read, which a listener on the attempt need not. */
                    @Override
                    public void channelActive(ChannelHandlerContext context) {
                        context.pipeline().remove(this);
                        connected.accept(adopt(context.channel()));
                    }
                })
                .connect(hosts.get(0), port)
                .addListener(done -> {
                    if (!done.isSuccess() && last) {
                        failed.accept(done.cause());
                    } else if (!done.isSuccess()) {
                        tryEach(hosts.subList(1, hosts.size()), port, connected, failed);
                    }
                });
    }

    private Channel adopt(Channel channel) {
        open.add(channel);
        channel.config().setOption(ChannelOption.TCP_NODELAY, true);
        if (epoll) {
            channel.config().setOption(EpollChannelOption.TCP_NOTSENT_LOWAT, UNSENT_BYTES);
        }
        return channel;
    }

    /** The channels' thread, for timers and for work that shares their state. */
    public EventLoopGroup thread() {
        return loop;
    }

    /** The other end's address, without a port. */
    public static String peerOf(Channel channel) {
        return channel.remoteAddress() instanceof InetSocketAddress remote
                ? NetUtil.toAddressString(remote.getAddress())
                : "unknown";
    }

    /** Sets a deadline, which the result can cancel. */
    public static Future<?> closeAfter(Channel channel, int seconds) {
        Future<?> deadline = channel.eventLoop().schedule(() -> channel.close(), seconds, TimeUnit.SECONDS);
        channel.closeFuture().addListener(done -> deadline.cancel(false));
        return deadline;
    }

    /** The system's own words for a failure, without the call and address that Netty wraps them in. */
    public static String describe(Throwable failure) {
        if (failure instanceof UnknownHostException) {
            return "no such host";
        }
        if (failure.getCause() != null) {
            return describe(failure.getCause());
        }
        String words = Objects.requireNonNullElse(failure.getMessage(), "the connection failed");
        return PlainText.line(words.replaceFirst("^\\w+\\(\\.\\.\\) failed[^:]*: ", ""), 160)
                .toLowerCase(Locale.ROOT);
    }

    /** Gives links that are closing a moment to send their last packets. Other channels are not waited for. */
    @Override
    public void close() {
        resolver.shutdownNow();
        open.newCloseFuture(channel -> channel.pipeline().get(SocketLink.Reader.class) != null)
                .awaitUninterruptibly(SocketLink.LINGER_SECONDS, TimeUnit.SECONDS);
        loop.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly(2, TimeUnit.SECONDS);
    }
}
