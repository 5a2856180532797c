package doppel.cli.serve;

import doppel.cli.config.HeadedOptions;
import doppel.cli.config.HelpHeading;
import doppel.cli.process.Terminal;
import doppel.cli.process.UsageException;
import doppel.common.link.Address;
import doppel.common.option.OptionType;
import doppel.common.text.PlainText;
import doppel.server.agones.FleetReporter;
import doppel.server.agones.Sidecar;
import doppel.server.assembly.LocalServer;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The option that makes a dedicated server one of a fleet. */
@HelpHeading("Network")
final class AgonesOptions extends HeadedOptions {
    private static final String PORT_VARIABLE = "AGONES_SDK_HTTP_PORT";

    @Option(names = "--agones", description = "Report to Agones' sidecar, on $" + PORT_VARIABLE + " or else 9358.")
    private boolean agones;

    /** The caller starts it, once the server listens. */
    Optional<FleetReporter> reporter(LocalServer server, Terminal terminal) {
        if (!agones) {
            return Optional.empty();
        }
        String given = terminal.environment().getOrDefault(PORT_VARIABLE, "9358");
        int port = OptionType.number("N", 1, Address.MAX_PORT)
                .reader()
                .apply(given)
                .orElseThrow(() -> new UsageException(PORT_VARIABLE + " is a port, not " + PlainText.quote(given)));
        return Optional.of(new FleetReporter(
                new Sidecar(port),
                server.server(),
                server.endpoints()::setPublicAddress,
                () -> server.thread().shutDown("nobody is playing")));
    }
}
