package doppel.common.socket;

import io.netty.handler.ipfilter.IpFilterRuleType;
import io.netty.handler.ipfilter.IpSubnetFilterRule;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What can be told from the text of a peer's IP address. No name is ever looked up. */
public final class IpAddresses {
    private static final int IPV6_NETWORK_BYTES = 8;
    private static final Pattern NETWORK = Pattern.compile("(.+)/(\\d{1,3})");

    private IpAddresses() {}

    public static Optional<InetAddress> parse(String peer) {
        return Optional.ofNullable(NetUtil.createInetAddressFromIpAddressString(peer));
    }

    public static boolean isLoopback(String peer) {
        return parse(peer).filter(InetAddress::isLoopbackAddress).isPresent();
    }

    /** Whether a text is an IP address or a network. */
    public static boolean isNetwork(String text) {
        return networkOf(text).isPresent();
    }

    /** @param network an address, or one with a prefix such as {@code 192.0.2.0/24} */
    public static boolean isIn(String network, String peer) {
        return parse(peer)
                .flatMap(address -> networkOf(network).filter(rule -> rule.matches(new InetSocketAddress(address, 0))))
                .isPresent();
    }

    private static Optional<IpSubnetFilterRule> networkOf(String text) {
        Matcher network = NETWORK.matcher(text);
        boolean hasPrefix = network.matches();
        return parse(hasPrefix ? network.group(1) : text).flatMap(address -> {
            int bits = address.getAddress().length * Byte.SIZE;
            int prefix = hasPrefix ? Integer.parseInt(network.group(2)) : bits;
            return prefix <= bits
                    ? Optional.of(new IpSubnetFilterRule(address, prefix, IpFilterRuleType.REJECT))
                    : Optional.empty();
        });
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
