package doppel.client.doom.play;

import doppel.common.link.Address;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.Comparator;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The address that a host should tell their friends. */
public final class Invitation {
    private static final Pattern EVERY_ADDRESS = Pattern.compile("[0.:]*");

    private Invitation() {}

    /** A server that listens on every address is given by this machine's address on its local network. */
    public static String to(String listening) {
        return to(listening, Invitation::ownAddresses);
    }

    static String to(String listening, Supplier<Stream<InetAddress>> own) {
        Address address = Address.parse(listening);
        if (!EVERY_ADDRESS.matcher(address.host()).matches()) {
            return listening;
        }
        return own.get()
                .filter(candidate -> candidate instanceof Inet4Address && candidate.isSiteLocalAddress())
                .findFirst()
                .map(local -> new Address(local.getHostAddress(), address.port()).toString())
                .orElse("port " + address.port());
    }

    private static Stream<InetAddress> ownAddresses() {
        try {
            // The lowest index is the built-in adapter, as opposed to a container's bridge or a tunnel.
            return NetworkInterface.networkInterfaces()
                    .sorted(Comparator.comparingInt(NetworkInterface::getIndex))
                    .flatMap(NetworkInterface::inetAddresses);
        } catch (SocketException noNetwork) {
            return Stream.empty();
        }
    }
}
