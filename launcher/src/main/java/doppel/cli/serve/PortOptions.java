package doppel.cli.serve;

import doppel.cli.config.HelpHeading;
import doppel.cli.config.Valid;
import doppel.cli.process.UsageException;
import doppel.common.link.Address;
import doppel.common.socket.AddressLimits;
import doppel.common.socket.Certificate;
import doppel.common.socket.ConnectionGate;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of anything that takes strangers' connections: its address, its certificate and its limits. */
@HelpHeading("Network")
final class PortOptions {
    @Option(
            names = "--bind",
            paramLabel = "ADDRESS",
            description = "The address to listen on. Default: all, IPv4 and IPv6.")
    private String bind = "";

    @Option(names = "--tls-cert", paramLabel = "FILE", description = "Use TLS with this PEM certificate and its chain.")
    private @Nullable Path certificate;

    @Option(names = "--tls-key", paramLabel = "FILE", description = "Its PEM key, if that is in another file.")
    private @Nullable Path key;

    @Option(
            names = "--address-connections",
            paramLabel = "N",
            converter = Valid.Positive.class,
            description = "The most connections from one address. Default: 64, and any number from this machine.")
    private @Nullable Integer connections;

    @Option(
            names = "--address-attempts",
            paramLabel = "N",
            converter = Valid.Positive.class,
            description =
                    "The most new connections a minute from one address. Default: 240, and any number from this machine.")
    private @Nullable Integer attempts;

    void setBind(String host) {
        bind = host;
    }

    Address address(int port) {
        return new Address(bind.strip().replaceAll("^\\[|]$", ""), port);
    }

    /** @param own gives a certificate where none is named, if TLS is wanted all the same */
    ConnectionGate gate(Supplier<Optional<Certificate>> own) {
        if (key != null && certificate == null) {
            throw new UsageException("--tls-key needs its certificate, given with --tls-cert");
        }
        return new ConnectionGate(
                certificate == null
                        ? own.get()
                        : Optional.of(Certificate.read(certificate, key == null ? certificate : key)),
                new AddressLimits(
                        limit(connections, AddressLimits.USUAL_CONNECTIONS),
                        limit(attempts, AddressLimits.USUAL_ATTEMPTS_PER_MINUTE),
                        System::nanoTime));
    }

    private static AddressLimits.Limit limit(@Nullable Integer given, int usual) {
        return new AddressLimits.Limit(given == null ? usual : given, given != null);
    }
}
