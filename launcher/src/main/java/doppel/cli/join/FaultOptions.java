package doppel.cli.join;

import doppel.cli.config.HelpHeading;
import doppel.cli.config.Valid;
import doppel.common.link.Faults;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The options that make a link worse than it is. */
@HelpHeading("A bad link, to try the netcode")
final class FaultOptions {
    private static final int STALL_EVERY_MILLIS = 10_000;

    @Option(
            names = "--lag",
            paramLabel = "MS",
            converter = Valid.Count.class,
            description = "Add this to the round trip.")
    private int lag;

    @Option(
            names = "--jitter",
            paramLabel = "MS",
            converter = Valid.Count.class,
            description = "Add up to this much more, at random.")
    private int jitter;

    @Option(
            names = "--stall",
            paramLabel = "MS",
            converter = Valid.Count.class,
            description = "Hold the link for this long, about every ten seconds.")
    private int stall;

    Optional<Faults> faults() {
        return lag > 0 || jitter > 0 || stall > 0
                ? Optional.of(new Faults(lag, jitter, stall, STALL_EVERY_MILLIS, 0))
                : Optional.empty();
    }
}
