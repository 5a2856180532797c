package doppel.common.socket;

import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.util.Arrays;
import java.util.Optional;

/** What can be told from the text of a peer's IP address. No name is ever looked up. */
public final class IpAddresses {
    private static final int IPV6_NETWORK_BYTES = 8;

    private IpAddresses() {}

    public static Optional<InetAddress> parse(String peer) {
        return Optional.ofNullable(NetUtil.createInetAddressFromIpAddressString(peer));
    }

    public static boolean isLoopback(String peer) {
        return parse(peer).filter(InetAddress::isLoopbackAddress).isPresent();
    }

    /** What limits are counted by: an IPv4 address, or the /64 of an IPv6 one, since one household has all of that. */
    public static String household(String peer) {
        return parse(peer)
                .map(InetAddress::getAddress)
                .filter(bytes -> bytes.length > IPV6_NETWORK_BYTES)
                .map(bytes ->
                        NetUtil.bytesToIpAddress(Arrays.copyOf(Arrays.copyOf(bytes, IPV6_NETWORK_BYTES), bytes.length))
                                + "/64")
                .orElse(peer);
    }
}
