package doppel.server.lan;

import doppel.common.DoppelException;
import doppel.common.Versions;
import doppel.common.link.Address;
import doppel.common.socket.Sockets;
import doppel.common.wire.Packet;
import doppel.common.wire.RoomInfo;
import doppel.common.wire.Service;
import io.netty.handler.ipfilter.IpFilterRuleType;
import io.netty.handler.ipfilter.IpSubnetFilterRule;
import io.netty.util.NetUtil;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.InterfaceAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Listens for queries on a UDP port, which the servers on one machine share. No answer is larger than its query. */
public final class LanResponder implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(LanResponder.class);

    /** So that a flood costs the game nothing, and little can be bounced at a forged sender. */
    private static final int ANSWERS_PER_SECOND = 200;

    private final Supplier<Service.RoomList> listings;
    private final int gamePort;
    private final InetAddress bound;
    private final Predicate<InetSocketAddress> neighbours;
    private final int instance = new SecureRandom().nextInt();
    private final DatagramSocket socket;

    /**
     * @param game where the server takes players
     * @param listings may wait for the server's thread
     */
    public LanResponder(Address game, int port, Supplier<Service.RoomList> listings) {
        this.listings = listings;
        this.gamePort = game.port();
        try {
            bound = InetAddress.getByName(game.host());
            neighbours = neighboursOf(bound);
            // A socket that is bound to one address hears no broadcasts.
            socket = shared(
                    bound.isLoopbackAddress() ? new InetSocketAddress(bound, port) : new InetSocketAddress(port));
        } catch (IOException e) {
            throw new DoppelException("cannot answer LAN searches on UDP port " + port + ": " + Sockets.describe(e), e);
        }
        Thread thread = new Thread(this::run, "lan");
        thread.setDaemon(true);
        thread.start();
    }

    private static DatagramSocket shared(InetSocketAddress address) throws SocketException {
        DatagramSocket socket = new DatagramSocket(null);
        try {
            socket.setReuseAddress(true);
            socket.bind(address);
            return socket;
        } catch (SocketException e) {
            socket.close();
            throw e;
        }
    }

    /** A server on one address is not shown to the machine's other networks. */
    private static Predicate<InetSocketAddress> neighboursOf(InetAddress bound) throws SocketException {
        if (bound.isAnyLocalAddress() || bound.isLoopbackAddress()) {
            return sender -> true;
        }
        NetworkInterface card = NetworkInterface.getByInetAddress(bound);
        List<IpSubnetFilterRule> networks = (card == null ? List.<InterfaceAddress>of() : card.getInterfaceAddresses())
                .stream()
                        .map(own -> new IpSubnetFilterRule(
                                own.getAddress(), own.getNetworkPrefixLength(), IpFilterRuleType.ACCEPT))
                        .toList();
        return sender -> networks.stream().anyMatch(network -> network.matches(sender));
    }

    public int port() {
        return socket.getLocalPort();
    }

    private void run() {
        byte[] buffer = new byte[Service.LanQuery.PADDED_BYTES];
        long second = 0;
        int answered = 0;
        while (!socket.isClosed()) {
            DatagramPacket query = new DatagramPacket(buffer, buffer.length);
            try {
                socket.receive(query);
                long now = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime());
                answered = now == second ? answered : 0;
                second = now;
                if (answered < ANSWERS_PER_SECOND && answer(query)) {
                    answered++;
                }
            } catch (IOException | DoppelException | CompletionException e) {
                LOG.debug("a LAN query was not answered", e);
            }
        }
    }

    private boolean answer(DatagramPacket datagram) throws IOException {
        InetSocketAddress sender = (InetSocketAddress) datagram.getSocketAddress();
        if (!neighbours.test(sender)
                || !(Packet.decode(Arrays.copyOf(datagram.getData(), datagram.getLength()))
                        instanceof Service.LanQuery query)
                || query.protocol() != Versions.PROTOCOL) {
            return false;
        }
        Service.RoomList listing = listings.get();
        List<RoomInfo> matching = listing.rooms().stream()
                .filter(room -> query.game().isEmpty() || query.game().equals(room.game()))
                .toList();
        List<RoomInfo> page = new ArrayList<>();
        byte[] answer = null;
        for (RoomInfo room : matching.subList(Math.min(query.skip(), matching.size()), matching.size())) {
            page.add(room);
            if (page.size() == 1 && encode(query, listing, matching.size(), page).length > datagram.getLength()) {
                page.set(0, room.withData(Map.of()));
            }
            byte[] longer = encode(query, listing, matching.size(), page);
            if (longer.length > datagram.getLength()) {
                break;
            }
            answer = longer;
        }
        if (answer != null) {
            socket.send(new DatagramPacket(answer, answer.length, sender));
        }
        return true;
    }

    private byte[] encode(Service.LanQuery query, Service.RoomList listing, int total, List<RoomInfo> page) {
        String host = bound.isAnyLocalAddress() ? "" : NetUtil.toAddressString(bound);
        return new Service.LanAnswer(
                        query.token(),
                        instance,
                        host,
                        gamePort,
                        total,
                        new Service.RoomList(listing.server(), listing.mayCreate(), page))
                .encode();
    }

    @Override
    public void close() {
        socket.close();
    }
}
