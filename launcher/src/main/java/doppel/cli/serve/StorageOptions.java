package doppel.cli.serve;

import doppel.cli.config.HelpHeading;
import doppel.cli.config.OptionFlags;
import doppel.cli.process.Home;
import doppel.common.archive.SaveFolder;
import doppel.common.option.HostingOptions;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say what a hosted game leaves on the disk. */
@HelpHeading("Saves and demos")
public final class StorageOptions {
    @Option(
            names = "--saves",
            paramLabel = "DIR",
            description = "The folder of saves. Default: saves in Doppel's home.")
    private @Nullable Path saves;

    @Mixin
    private OptionFlags autosave = new OptionFlags("Saves and demos", List.of(HostingOptions.AUTOSAVE));

    @Option(names = "--record", paramLabel = "DEMO", description = "Record the whole match as a server demo.")
    private @Nullable Path record;

    public StorageOptions() {}

    /** @param saves null for the usual folder */
    public StorageOptions(@Nullable Path saves) {
        this.saves = saves;
    }

    public SaveFolder saves(Home home) {
        return new SaveFolder(saves == null ? home.saves() : saves);
    }

    /** Whether the user has said where saves go, and so wants them. */
    public boolean namesFolder() {
        return saves != null;
    }

    public int autosaveSeconds() {
        return autosave.values().get(HostingOptions.AUTOSAVE);
    }

    public Optional<Path> record() {
        return Optional.ofNullable(record);
    }
}
