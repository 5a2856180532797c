package doppel.cli.window;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The name to play as, under which this machine keeps the player's key. */
final class NameOption {
    @Option(names = "--name", paramLabel = "NAME", description = "Default: the name in the settings.")
    private @Nullable String name;

    Optional<String> given() {
        return Optional.ofNullable(name);
    }
}
