package doppel.cli.game;

import static java.util.Objects.requireNonNull;

import doppel.cli.process.Terminal;
import doppel.common.archive.SaveFolder;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.Library;
import doppel.common.doom.world.Mode;
import doppel.common.text.PlainText;
import doppel.server.doom.DoomOptions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that say what is played. */
public final class WorldOptions {
    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec spec;

    @Option(
            names = "--iwad",
            paramLabel = "FILE",
            description = "The base game, or builtin. Default: one that is installed, else builtin.")
    private @Nullable String iwad;

    @Option(
            names = "--file",
            paramLabel = "FILE",
            description = "A WAD, ZIP, PK3 or DEHACKED patch to add. May be repeated.")
    private List<Path> files = new ArrayList<>();

    @Option(names = "--map", paramLabel = "NAME", description = "Default: the first.")
    private String map = "";

    @Option(names = "--skill", paramLabel = "1..5", description = "Default: 3.")
    private int skill = 3;

    @Option(names = "--mode", paramLabel = "MODE", description = "coop (default), deathmatch or team.")
    private Mode mode = Mode.COOP;

    @Option(names = "--load", paramLabel = "SAVE", description = "Go on from a save: a file, a name, or latest.")
    private @Nullable String load;

    @Option(names = "--seed", paramLabel = "N", description = "Default: random, but 0 for sim and shot.")
    private @Nullable Long seed;

    @Option(names = "--frag-limit", paramLabel = "N", description = "End a deathmatch map at this score.")
    private int fragLimit;

    @Option(names = "--time-limit", paramLabel = "MINUTES", description = "End a deathmatch map after this time.")
    private int timeLimit;

    @Option(names = "--rotation", split = ",", paramLabel = "MAP", description = "Play these maps in turn.")
    private List<String> rotation = new ArrayList<>();

    @Mixin
    private RuleOptions rules = new RuleOptions();

    /**
     * Opens the files and the game, or the save.
     *
     * @param saves where a save given by name is
     */
    public Opening open(Terminal terminal, SaveFolder saves, LongSupplier defaultSeed) {
        if (skill < 1 || skill > 5 || fragLimit < 0 || timeLimit < 0) {
            throw new ParameterException(
                    requireNonNull(spec).commandLine(), "--skill is from 1 to 5, and limits cannot be negative");
        }
        Library library = terminal.home().library();
        if (load != null) {
            if (iwad != null || !files.isEmpty()) {
                // Files that have been opened once are found again by their hash.
                library.open(iwad, files).files();
            }
            return Opening.of(saveFile(load, saves), library, terminal::warn);
        }
        Content content = library.open(iwad, files);
        content.warnings().forEach(terminal::warn);
        DoomOptions options = DoomOptions.of(mode)
                .withMap(map)
                .withSkill(skill)
                .withLimits(fragLimit, timeLimit)
                .withRotation(rotation)
                .withSeed(seed == null ? defaultSeed.getAsLong() : seed);
        return Opening.of(content, rules.applyTo(options));
    }

    /** Plays a WAD given with no option. */
    public WorldOptions withFile(Path file) {
        files.add(file);
        return this;
    }

    private static Path saveFile(String given, SaveFolder saves) {
        boolean isPath = !PlainText.isFileName(given) || Files.isRegularFile(Path.of(given));
        return isPath ? Path.of(given) : saves.find(given);
    }
}
