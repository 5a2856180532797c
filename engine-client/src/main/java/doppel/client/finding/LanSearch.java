package doppel.client.finding;

import doppel.common.DoppelException;
import doppel.common.Versions;
import doppel.common.link.Address;
import doppel.common.socket.IpAddresses;
import doppel.common.socket.Sockets;
import doppel.common.wire.MalformedException;
import doppel.common.wire.Packet;
import doppel.common.wire.RoomInfo;
import doppel.common.wire.Service;
import io.netty.util.NetUtil;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.InterfaceAddress;
import java.net.NetworkInterface;
import java.net.SocketTimeoutException;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;

/** Asks the local network for rooms. */
public final class LanSearch {
    /** Any more come from something that is not a server. */
    private static final int MAX_ROOMS = 4096;

    /** Wireless networks lose broadcasts, so the query goes out more than once. */
    private static final int ROUNDS = 3;

    private record Key(int instance, String room) {}

    private final String game;
    private final DatagramSocket socket;
    private final Map<Key, FoundRoom> found = new LinkedHashMap<>();

    /** When each query went, by its token. */
    private final Map<Integer, Long> asked = new HashMap<>();

    private final SecureRandom random = new SecureRandom();

    private LanSearch(String game, DatagramSocket socket) {
        this.game = game;
        this.socket = socket;
    }

    /**
     * @param targets broadcast addresses, or single machines
     * @param game empty for any
     */
    public static List<FoundRoom> run(List<InetSocketAddress> targets, String game, Duration time) {
        try (DatagramSocket socket = new DatagramSocket()) {
            socket.setBroadcast(true);
            LanSearch search = new LanSearch(game, socket);
            for (int round = 0; round < ROUNDS; round++) {
                targets.forEach(target -> search.ask(target, 0));
                search.listen(System.nanoTime() + time.toNanos() / ROUNDS);
            }
            return List.copyOf(search.found.values());
        } catch (IOException e) {
            throw new DoppelException("cannot search the local network: " + Sockets.describe(e), e);
        }
    }

    /** This machine, and all on each of its networks: by broadcast, or by IPv6's group of all nodes where there is none. */
    public static List<InetSocketAddress> everywhere(int port) {
        List<InetAddress> targets = new ArrayList<>(List.of(InetAddress.getLoopbackAddress()));
        try {
            for (NetworkInterface card : NetworkInterface.networkInterfaces().toList()) {
                if (card.isUp() && !card.isLoopback()) {
                    List<InetAddress> broadcasts = card.getInterfaceAddresses().stream()
                            .map(InterfaceAddress::getBroadcast)
                            .filter(address -> address != null && !address.isAnyLocalAddress())
                            .toList();
                    targets.addAll(broadcasts);
                    if (broadcasts.isEmpty() && card.supportsMulticast()) {
                        targets.add(Inet6Address.getByAddress(
                                null, NetUtil.createByteArrayFromIpAddressString("ff02::1"), card.getIndex()));
                    }
                }
            }
        } catch (IOException e) {
            throw new DoppelException("cannot list this machine's networks: " + Sockets.describe(e), e);
        }
        return targets.stream()
                .map(address -> new InetSocketAddress(address, port))
                .toList();
    }

    private void ask(InetSocketAddress target, int skip) {
        int token = random.nextInt();
        byte[] query = Arrays.copyOf(
                new Service.LanQuery(Versions.PROTOCOL, game, token, skip).encode(), Service.LanQuery.PADDED_BYTES);
        try {
            asked.put(token, System.nanoTime());
            socket.send(new DatagramPacket(query, query.length, target));
        } catch (IOException unreachable) {
            // One network that is down does not spoil the search of the others.
            asked.remove(token);
        }
    }

    private void listen(long untilNanos) throws IOException {
        byte[] buffer = new byte[Service.LanQuery.PADDED_BYTES];
        for (long left = untilNanos - System.nanoTime(); left > 0; left = untilNanos - System.nanoTime()) {
            DatagramPacket datagram = new DatagramPacket(buffer, buffer.length);
            socket.setSoTimeout((int) TimeUnit.NANOSECONDS.toMillis(left) + 1);
            try {
                socket.receive(datagram);
                long arrived = System.nanoTime();
                if (Packet.decode(Arrays.copyOf(buffer, datagram.getLength())) instanceof Service.LanAnswer answer) {
                    note(answer, (InetSocketAddress) datagram.getSocketAddress(), arrived);
                }
            } catch (SocketTimeoutException | MalformedException nothingOfUse) {
                // The loop ends when the time is up.
            }
        }
    }

    private void note(Service.LanAnswer answer, InetSocketAddress sender, long arrivedNanos) {
        Long sent = asked.get(answer.token());
        if (sent == null || found.size() >= MAX_ROOMS) {
            return;
        }
        Address address = new Address(
                IpAddresses.parse(answer.host()).isPresent() ? answer.host() : hostOf(sender), answer.port());
        OptionalInt ping = OptionalInt.of((int) TimeUnit.NANOSECONDS.toMillis(arrivedNanos - sent));
        int before = found.size();
        for (RoomInfo room : answer.list().rooms()) {
            found.merge(
                    new Key(answer.instance(), room.name()),
                    new FoundRoom(FoundRoom.Source.LAN, answer.list().server(), address, room, ping),
                    (first, again) ->
                            first.pingMillis().orElse(0) <= again.pingMillis().orElse(0) ? first : again);
        }
        int known = (int) found.keySet().stream()
                .filter(key -> key.instance() == answer.instance())
                .count();
        if (found.size() > before && known < answer.total()) {
            ask(sender, known);
        }
    }

    /** A link-local address is of no use without the interface that it was heard on. */
    private static String hostOf(InetSocketAddress sender) {
        String host = NetUtil.toAddressString(sender.getAddress());
        return sender.getAddress() instanceof Inet6Address six && six.isLinkLocalAddress()
                ? host + "%" + six.getScopeId()
                : host;
    }
}
