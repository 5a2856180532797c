package doppel.cli.join;

import doppel.cli.config.HeadedOptions;
import doppel.cli.config.HelpHeading;
import doppel.cli.config.Valid;
import doppel.cli.process.Home;
import doppel.client.finding.Finder;
import doppel.client.finding.LanSearch;
import doppel.common.DoppelException;
import doppel.common.link.Address;
import doppel.common.lobby.LobbyUrl;
import doppel.common.socket.KnownServers;
import doppel.common.socket.Network;
import doppel.common.socket.ServerTrust;
import java.net.InetSocketAddress;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import picocli.CommandLine.Option;

/** The options that say where servers are looked for, and which are believed. */
@HelpHeading("Finding the server")
public final class FindOptions extends HeadedOptions {
    @Option(
            names = "--lobby",
            paramLabel = "URL",
            converter = Valid.Lobby.class,
            description = "A lobby to ask. Default: $DOPPEL_LOBBY, else none.")
    private String lobby = variable("DOPPEL_LOBBY");

    @Option(
            names = "--lan",
            paramLabel = "ADDRESS[,...]",
            description = "Where to send a search of the local network. Default: $DOPPEL_LAN, else a broadcast.")
    private String lan = variable("DOPPEL_LAN");

    @Option(names = "--accept-certificate", description = "Go on although the server's certificate has changed.")
    private boolean acceptCertificate;

    private static String variable(String name) {
        return System.getenv().getOrDefault(name, "");
    }

    /** @param url empty to keep what was given */
    public FindOptions withLobby(String url) {
        lobby = url.isBlank() ? lobby : url;
        return this;
    }

    /** @param mismatched is told of a server whose certificate is not the one on record */
    public Finder finder(Network network, Home home, Consumer<KnownServers.Mismatch> mismatched) {
        KnownServers known = home.knownServers();
        return finder(network, address -> trust(known, address, mismatched));
    }

    public Finder finder(Network network, Function<Address, ServerTrust> trusts) {
        Optional<LobbyUrl> url =
                Optional.of(lobby).filter(text -> !text.isBlank()).map(LobbyUrl::parse);
        return new Finder(network, trusts, this::lanTargets, url);
    }

    /** Consent covers the certificate that is met first, and not one that turns up when the link is made again. */
    private ServerTrust trust(KnownServers known, Address address, Consumer<KnownServers.Mismatch> mismatched) {
        AtomicBoolean accepting = new AtomicBoolean(acceptCertificate);
        return pin -> {
            if (accepting.getAndSet(false)) {
                known.accept(address, pin);
            }
            known.trust(address, mismatched).check(pin);
        };
    }

    private List<InetSocketAddress> lanTargets() {
        return lan.isBlank()
                ? LanSearch.everywhere(Address.DEFAULT_PORT)
                : Arrays.stream(lan.split(","))
                        .map(Address::parse)
                        .map(FindOptions::resolve)
                        .toList();
    }

    private static InetSocketAddress resolve(Address address) {
        InetSocketAddress resolved = new InetSocketAddress(address.host(), address.port());
        if (resolved.isUnresolved()) {
            throw new DoppelException("cannot search " + address + ": no such host");
        }
        return resolved;
    }
}
