package doppel.cli.serve;

import doppel.cli.config.HeadedOptions;
import doppel.cli.config.HelpHeading;
import doppel.common.link.Address;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that makes a dedicated server the standby of another. */
@HelpHeading("Network")
final class StandbyOptions extends HeadedOptions {
    @Option(
            names = "--standby-for",
            paramLabel = "HOST[:PORT]",
            description =
                    "Open no room, but take over those of that server when it stops. It must obey this user's admin key.")
    private @Nullable String primary;

    Optional<Address> primary() {
        return Optional.ofNullable(primary).map(Address::parse);
    }
}
