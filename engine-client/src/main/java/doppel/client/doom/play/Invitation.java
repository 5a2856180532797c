package doppel.client.doom.play;

import doppel.client.doom.menu.InviteLink;
import doppel.client.finding.RoomLink;
import doppel.common.link.Address;
import doppel.common.lobby.Entrances;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.Comparator;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The address, or the link, that a host should tell their friends. */
public final class Invitation {
    private static final String NO_ADDRESS = "port ";
    private static final Pattern EVERY_ADDRESS = Pattern.compile("[0.:]*");

    private static final String FORWARD =
            " Beyond your own network, put in your public address and have your router forward the port, or host at a lobby.";

    private Invitation() {}

    /** The link that asks least of a friend and of the host's router. */
    public static InviteLink link(Entrances open, String code) {
        Entrances.Listed listed = open.listed().orElse(null);
        if (listed != null && listed.takesBrowsers()) {
            return new InviteLink(
                    listed.lobby().joinLink(code),
                    "It opens the game in a browser, from anywhere. Doppel takes it too.",
                    false);
        }
        if (open.http().isPresent()) {
            return new InviteLink(
                    (open.tls() ? "https://" : "http://")
                            + authority(open.http().get()) + "/join",
                    "It opens the game in a browser. Doppel takes it too." + FORWARD,
                    false);
        }
        return listed == null
                ? new InviteLink(
                        RoomLink.SCHEME + "://" + authority(open.game().orElseThrow()),
                        "It is for friends who have Doppel." + FORWARD,
                        true)
                : new InviteLink(
                        listed.lobby().joinLink(code),
                        "It is for friends who have Doppel, as the lobby cannot bring browsers to this game.",
                        true);
    }

    private static String authority(Address listening) {
        return to(listening.toString()).replace(NO_ADDRESS, "localhost:");
    }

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
                .orElse(NO_ADDRESS + address.port());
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
