package doppel.cli.window;

import doppel.client.doom.app.DoomApp;
import doppel.client.doom.launch.Launcher;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The name to play as, under which this machine keeps the player's key. */
final class NameOption {
    @Option(names = "--name", paramLabel = "NAME", description = "Default: the name in the settings.")
    private @Nullable String name;

    String resolve(Launcher launcher) {
        return name == null ? DoomApp.playerName(launcher) : name;
    }
}
