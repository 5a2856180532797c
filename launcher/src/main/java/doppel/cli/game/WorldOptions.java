package doppel.cli.game;

import doppel.cli.config.HeadedOptions;
import doppel.cli.config.HelpHeading;
import doppel.cli.config.Valid;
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
import java.util.Optional;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say what is played. */
@HelpHeading("World")
public final class WorldOptions extends HeadedOptions {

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

    @Option(names = "--map", paramLabel = "NAME", description = "The map to start on. Default: the first.")
    private String map = "";

    @Option(
            names = "--skill",
            paramLabel = "1..5",
            converter = Valid.Skill.class,
            description = "The difficulty. Default: 3.")
    private int skill = 3;

    @Option(names = "--mode", paramLabel = "MODE", description = "coop, deathmatch or team. Default: coop.")
    private String mode = Mode.COOP.label();

    @Option(
            names = "--load",
            paramLabel = "SAVE",
            description = "Go on from a save, with its own rules: a file, a name, or latest.")
    private @Nullable String load;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The seed of the game's chance. Default: random, but 0 for sim and shot.")
    private @Nullable Long seed;

    @Option(
            names = "--frag-limit",
            paramLabel = "N",
            converter = Valid.Count.class,
            description = "End a deathmatch map at this score.")
    private int fragLimit;

    @Option(
            names = "--time-limit",
            paramLabel = "MINUTES",
            converter = Valid.Count.class,
            description = "End a map after this time.")
    private int timeLimit;

    @Option(
            names = "--rotation",
            split = "\\s*,\\s*",
            splitSynopsisLabel = ",",
            paramLabel = "MAP",
            description = "Play these maps in turn.")
    private List<String> rotation = new ArrayList<>();

    @Mixin
    private RuleOptions rules = new RuleOptions();

    /**
     * Opens the files and the game, or the save.
     *
     * @param saves where a save given by name is
     */
    public OpenedGame open(Terminal terminal, SaveFolder saves, LongSupplier defaultSeed) {

        Library library = terminal.home().library();
        Optional<Path> save = save(saves);
        if (save.isPresent()) {
            if (iwad != null || !files.isEmpty()) {
                // Files that have been opened once are found again by their hash.
                library.open(iwad, files).files();
            }
            return OpenedGame.of(save.get(), library, terminal::warn);
        }
        Content content = library.open(iwad, files);
        content.warnings().forEach(terminal::warn);
        DoomOptions options = DoomOptions.of(Mode.named(mode))
                .withMap(map)
                .withSkill(skill)
                .withLimits(fragLimit, timeLimit)
                .withRotation(rotation)
                .withSeed(seed == null ? defaultSeed.getAsLong() : seed);
        return OpenedGame.of(content, rules.applyTo(options));
    }

    /** Plays a WAD given with no option. */
    public WorldOptions withFile(Path file) {
        files.add(file);
        return this;
    }

    /** The file that {@code --load} names. */
    public Optional<Path> save(SaveFolder saves) {
        return Optional.ofNullable(load)
                .map(given -> !PlainText.isFileName(given) || Files.isRegularFile(Path.of(given))
                        ? Path.of(given)
                        : saves.find(given));
    }
}
