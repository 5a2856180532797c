package doppel.common.link;

import doppel.common.DoppelException;
import doppel.common.Limits;
import io.netty.bootstrap.Bootstrap;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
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
import java.net.InetSocketAddress;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Opens TCP links. All their socket work happens on one thread of its own, never on a game's. */
public final class Network implements AutoCloseable {
    private static final long UNSENT_BYTES = 4096;
    private static final int BACKLOG = Limits.PLAYERS;

    /** A port that takes connections. */
    public record Listener(Address address, Channel channel) implements AutoCloseable {
        @Override
        public void close() {
            channel.close().awaitUninterruptibly();
        }
    }

    private final boolean epoll = Epoll.isAvailable();
    private final EventLoopGroup loop = new MultiThreadIoEventLoopGroup(
            1,
            new DefaultThreadFactory("network", true),
            epoll ? EpollIoHandler.newFactory() : NioIoHandler.newFactory());
    private final ChannelGroup open = new DefaultChannelGroup(loop.next());

    /** Listens on one address, or on all if its host is empty. New links are handed over on the network's thread. */
    public Listener listen(Address address, Consumer<Link> accepted) {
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
                        String peer =
                                NetUtil.toAddressString(((InetSocketAddress) channel.remoteAddress()).getAddress());
                        TcpLink link = new TcpLink(peer, Limits.PACKET_BYTES_BEFORE_ADMISSION);
                        attach(link, channel);
                        accepted.accept(link);
                    }
                })
                .bind(local)
                .awaitUninterruptibly();
        String host = address.host().isEmpty() ? "0.0.0.0" : address.host();
        if (!bound.isSuccess()) {
            String reason = TcpLink.describe(bound.cause());
            String advice = reason.contains("in use") ? "; stop what uses it, or choose another with --port" : "";
            throw new DoppelException(
                    "cannot listen on " + new Address(host, address.port()) + ": " + reason + advice, bound.cause());
        }
        return new Listener(
                new Address(host, ((InetSocketAddress) bound.channel().localAddress()).getPort()), bound.channel());
    }

    /** Returns at once. What is sent meanwhile waits, and a failure shows as the link's end. */
    public Link connect(Address address) {
        TcpLink link = new TcpLink(address.host(), Limits.PACKET_BYTES);
        new Bootstrap()
                .group(loop)
                .channel(epoll ? EpollSocketChannel.class : NioSocketChannel.class)
                .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, Limits.HANDSHAKE_SECONDS * 1000)
                .handler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        attach(link, channel);
                    }
                })
                .connect(InetSocketAddress.createUnresolved(address.host(), address.port()))
                .addListener(done -> {
                    if (!done.isSuccess()) {
                        link.end("cannot connect to " + address + ": " + TcpLink.describe(done.cause())
                                + "; check the address and that the server is running");
                    }
                });
        return link;
    }

    private void attach(TcpLink link, Channel channel) {
        open.add(channel);
        channel.config().setOption(ChannelOption.TCP_NODELAY, true);
        if (epoll) {
            channel.config().setOption(EpollChannelOption.TCP_NOTSENT_LOWAT, UNSENT_BYTES);
        }
        channel.pipeline().addLast(link.handler());
    }

    /** Gives links that are closing a moment to send their last packets. */
    @Override
    public void close() {
        open.newCloseFuture().awaitUninterruptibly(TcpLink.LINGER_SECONDS, TimeUnit.SECONDS);
        loop.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly(2, TimeUnit.SECONDS);
    }
}
