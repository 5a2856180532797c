package doppel.cli.game;

import doppel.cli.config.HeadedOptions;
import doppel.cli.config.HelpHeading;
import doppel.cli.config.OptionFlags;
import doppel.cli.process.Terminal;
import doppel.cli.process.UsageException;
import doppel.common.DoppelException;
import doppel.common.archive.SaveFolder;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.Library;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.RotationEntry;
import doppel.common.game.ContentFile;
import doppel.common.game.OptionEffect;
import doppel.common.text.PlainText;
import doppel.server.doom.DoomGame;
import doppel.server.doom.plugins.Plugins;
import doppel.server.room.Room;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say what is played. */
@HelpHeading("World")
public final class WorldOptions extends HeadedOptions {
    private static final Logger LOG = LoggerFactory.getLogger(WorldOptions.class);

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

    @Option(
            names = "--load",
            paramLabel = "SAVE",
            description = "Go on from a save, with its own rules: a file, a name, or latest.")
    private @Nullable String load;

    @Option(
            names = "--plugin",
            paramLabel = "JAR",
            description = "A jar that adds modes, commands and listeners. May be repeated.")
    private List<Path> jars = new ArrayList<>();

    private @Nullable Plugins plugins;

    @Mixin
    private OptionFlags rules = new OptionFlags("Rules", DoomOptions.ALL);

    @Option(
            names = "--altdeath",
            negatable = true,
            description = "Short for --no-weapons-stay --items-respawn; with no-, the reverse.")
    void altDeath(Boolean on) {
        rules.set(DoomOptions.WEAPONS_STAY, !on);
        rules.set(DoomOptions.ITEMS_RESPAWN, on);
    }

    /**
     * Opens the files and the game, or the save.
     *
     * @param saves where a save given by name is
     * @param withOthers whether others can join a new game
     */
    public OpenedGame open(Terminal terminal, SaveFolder saves, LongSupplier defaultSeed, boolean withOthers) {
        Supplier<Path> latest = () ->
                OwnGames.latest(saves).orElseThrow(() -> new DoppelException("there is no save in " + saves.path()));
        return open(terminal, save(saves, latest), defaultSeed, withOthers).resumedIn(saves);
    }

    /** Opens this save, whatever {@code --load} says, or else a new game. */
    public OpenedGame open(Terminal terminal, Optional<Path> save, LongSupplier defaultSeed, boolean withOthers) {
        Library library = terminal.home().library();
        DoomOptions options = options();
        if (save.isPresent()) {
            if (iwad != null || !files.isEmpty()) {
                library.remember(iwad, files);
            }
            return OpenedGame.of(save.get(), library, plugins(), terminal::warn);
        }
        Content content = library.open(iwad, files);
        content.warnings().forEach(terminal::warn);
        return new OpenedGame(
                new DoomGame(
                                content,
                                (withOthers ? options.withOthers() : options.alone()).orSeed(defaultSeed.getAsLong()))
                        .withPlugins(plugins()),
                content,
                Optional.empty());
    }

    public Plugins plugins() {
        if (plugins == null) {
            plugins = Jars.plugins(jars);
        }
        return plugins;
    }

    /** Only now is it known which modes there are. */
    private DoomOptions options() {
        DoomOptions options = new DoomOptions(rules.values(), plugins().modes());
        try {
            options.get(DoomOptions.MODE);
            return options;
        } catch (DoppelException unknown) {
            throw new UsageException("--" + unknown.getMessage(), unknown);
        }
    }

    /** What was given of all that a running room can change, as {@code set} takes it. */
    public Map<String, String> changeable() {
        Map<String, String> given = new LinkedHashMap<>();
        Optional.ofNullable(iwad).ifPresent(name -> given.put(RotationEntry.IWAD, name));
        if (!files.isEmpty()) {
            given.put(
                    RotationEntry.FILE,
                    files.stream().map(Path::toString).collect(Collectors.joining(RotationEntry.AND)));
        }
        given.putAll(rules.values().given());
        given.keySet().removeAll(List.of(DoomOptions.MAP.key(), DoomOptions.SEED.key()));
        return given;
    }

    /** Gives a resumed room the rules that differ from its save's, as {@code set} would. Other files would end its campaign. */
    public void applyTo(Room room, Terminal terminal) {
        String name = "room " + room.settings().name();
        Map<String, String> saved = room.controls().options();
        Map<String, String> given = changeable();
        if (given.keySet().removeAll(List.of(RotationEntry.IWAD, RotationEntry.FILE))
                && !hashes(terminal.home().library().open(iwad, files).files())
                        .equals(hashes(room.game().content()))) {
            terminal.warn(name + " keeps the files of its save, which differ from those given; "
                    + "change them with `set file` or `set iwad` on the console, or start once without --resume");
        }
        given.entrySet().removeAll(saved.entrySet());
        given.forEach((key, value) -> {
            try {
                boolean now = room.controls().set(key, value) == OptionEffect.NOW;
                if (!Objects.equals(room.controls().options().get(key), saved.get(key))) {
                    LOG.info("{} now has {} = {}{}", name, key, value, now ? "" : ", from the next map");
                }
            } catch (DoppelException e) {
                terminal.warn(name + " keeps the " + key + " of its save: " + e.getMessage());
            }
        });
    }

    private static List<String> hashes(List<ContentFile> content) {
        return content.stream().map(ContentFile::sha256).toList();
    }

    /** Plays a WAD given with no option. */
    public WorldOptions withFile(Path file) {
        files.add(file);
        return this;
    }

    /** The mode that a new game would have. */
    public String mode() {
        return options().get(DoomOptions.MODE).label();
    }

    /** The file that {@code --load} names. */
    public Optional<Path> save(SaveFolder saves, Supplier<Path> latest) {
        return Optional.ofNullable(load)
                .map(given -> !PlainText.isFileName(given) || Files.isRegularFile(Path.of(given))
                        ? Path.of(given)
                        : given.equals(SaveFolder.LATEST) ? latest.get() : saves.find(given));
    }
}
