package doppel.client.doom.menu;

import static java.util.Objects.requireNonNull;

import doppel.client.doom.launch.GameSetup;
import doppel.client.doom.launch.ListenSettings;
import doppel.client.doom.menu.IwadList.Game;
import doppel.client.doom.menu.IwadList.MapEntry;
import doppel.client.doom.settings.Options;
import doppel.client.platform.widget.Button;
import doppel.client.platform.widget.Choice;
import doppel.client.platform.widget.Heading;
import doppel.client.platform.widget.Item;
import doppel.client.platform.widget.Page;
import doppel.common.doom.builtin.BuiltinMaps;
import doppel.common.doom.content.Library;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.ModeTrait;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses what to play, alone or as a host. */
final class NewGamePage extends Page {
    private static final MapEntry NO_MAP = new MapEntry("", "...", false);

    private final MenuContext context;
    private final @Nullable HostingRows hosting;
    private final List<Game> games;
    private final List<Path> files = new ArrayList<>();
    private final OptionRows options;
    private Game game;
    private List<MapEntry> maps = List.of();
    private MapEntry map = NO_MAP;
    private int listings;
    private boolean listing;
    private boolean startsOnceListed;

    NewGamePage(MenuContext context, boolean hosts) {
        super(hosts ? "Host a game" : "New game", 560);
        this.context = context;
        options = hosts ? new OptionRows().withOthers() : new OptionRows();
        hosting = hosts ? new HostingRows(context) : null;
        games = new ArrayList<>(context.iwads().games());
        game = games.get(0);
        add(new Button(hosts ? "Start hosting" : "Start", this::start).primary());
        if (hosts) {
            add(new Button("Host a saved game", this::chooseSave).help("With the settings under Server, below"));
            add(OptionPages.name(context.settings()));
        }
        addWorldRows();
        Item rules = context.link("All rules", () -> OptionTablePage.rules(context, options))
                .help("Fast monsters, pistol start, respawning and the rest");
        if (hosting != null) {
            addMatchRows();
            add(rules, new Heading("Server"));
            hosting.addTo(this);
        } else {
            add(
                    rules,
                    new Heading(""),
                    context.link("Get more games", () -> MainPage.freedoom(context, "Get more games")));
        }
        listMaps();
    }

    private void addWorldRows() {
        add(
                new Heading("World"),
                new Choice<>("Game", () -> games, Game::title, () -> game, this::choose),
                new Button(
                                "Extra files",
                                this::describeFiles,
                                () -> context.menu().open(new FilePicker(context, this::take)))
                        .help("Maps, archives and patches. You can also drop them onto the window"),
                new Button("Remove the extra files", this::removeFiles).onlyIf(() -> !files.isEmpty()),
                new Choice<>("Map", () -> maps, MapEntry::title, () -> map, chosen -> map = chosen),
                options.row(DoomOptions.SKILL),
                Choice.toggle(
                        "Monsters",
                        () -> !options.get(DoomOptions.NO_MONSTERS),
                        on -> options.set(DoomOptions.NO_MONSTERS, !on)));
    }

    private void addMatchRows() {
        options.set(DoomOptions.FRAG_LIMIT, 20);
        add(
                OptionRows.item(DoomOptions.MODE, () -> options.get(DoomOptions.MODE), this::chooseMode),
                options.row(DoomOptions.FRAG_LIMIT).onlyIf(() -> hasLimits() && !hasPoints()),
                options.row(DoomOptions.SCORE_LIMIT).onlyIf(this::hasPoints),
                options.row(DoomOptions.LIVES)
                        .onlyIf(() -> options.get(DoomOptions.MODE).has(ModeTrait.LIVES)),
                options.row(DoomOptions.TIME_LIMIT)
                        .onlyIf(() -> hasLimits() || options.get(DoomOptions.TIME_LIMIT) > 0),
                options.row(DoomOptions.JUMP).onlyIf(this::hasLimits),
                options.row(DoomOptions.VOTES).help("On maps, modes, limits, teams and kicking"));
    }

    /** The built-in world has a map for flags, which is where that mode begins. */
    private void chooseMode(Mode mode) {
        options.set(DoomOptions.MODE, mode);
        boolean flags = mode.has(ModeTrait.FLAGS);
        if (flags != map.name().equals(BuiltinMaps.FLAG_MAP)) {
            map = maps.stream()
                    .filter(entry -> flags ? entry.name().equals(BuiltinMaps.FLAG_MAP) : entry.first())
                    .findFirst()
                    .orElse(map);
        }
    }

    private boolean hasPoints() {
        Mode mode = options.get(DoomOptions.MODE);
        return mode.has(ModeTrait.FLAGS) || mode.has(ModeTrait.ROUNDS);
    }

    private boolean hasLimits() {
        return options.get(DoomOptions.MODE).has(ModeTrait.FRAGS);
    }

    private void choose(Game chosen) {
        game = chosen;
        listMaps();
    }

    private String describeFiles() {
        return files.isEmpty()
                ? "Add one..."
                : files.stream().map(file -> String.valueOf(file.getFileName())).collect(Collectors.joining(", "));
    }

    /** Uses a file as the game or as an addition, whichever it is. */
    void take(Path file) {
        if (context.iwads().isGame(file)) {
            addGame(file);
        } else if (!files.contains(file)) {
            files.add(file);
        }
        listMaps();
    }

    /** Offers the files and the skill of the game that is being played, as Doom's own New game does. */
    NewGamePage like(GameSetup played) {
        Path iwad = played.iwad();
        games.stream()
                .filter(known -> Objects.equals(known.iwad(), iwad))
                .findFirst()
                .ifPresentOrElse(known -> game = known, () -> addGame(requireNonNull(iwad)));
        files.addAll(played.files());
        options.set(DoomOptions.SKILL, played.options().get(DoomOptions.SKILL));
        listMaps();
        return this;
    }

    private void addGame(Path iwad) {
        game = new Game(String.valueOf(iwad.getFileName()), iwad);
        games.removeIf(known -> iwad.equals(known.iwad()));
        games.add(game);
    }

    private void removeFiles() {
        files.clear();
        listMaps();
    }

    private void listMaps() {
        int asked = ++listings;
        listing = true;
        Game listed = game;
        List<Path> added = List.copyOf(files);
        context.background()
                .run(
                        () -> context.iwads().maps(listed, added),
                        found -> {
                            if (asked == listings) {
                                show(found);
                            }
                        },
                        reason -> {
                            if (asked == listings) {
                                show(List.of());
                                context.complain(reason);
                            }
                        });
    }

    private void show(List<MapEntry> found) {
        listing = false;
        maps = found;
        map = Stream.concat(found.stream().filter(MapEntry::first), found.stream())
                .findFirst()
                .orElse(NO_MAP);
        if (startsOnceListed && !found.isEmpty() && equals(context.menu().top())) {
            start();
        }
        startsOnceListed = false;
    }

    private void start() {
        if (listing) {
            startsOnceListed = true;
        } else if (maps.isEmpty()) {
            context.complain("There is no map to play. Choose another game, or remove the extra files.");
        } else if (hosting == null) {
            launch(null);
        } else {
            hosting.read().ifPresent(this::launch);
        }
    }

    private void launch(@Nullable ListenSettings server) {
        Path iwad = game.iwad();
        context.settings().set(Options.IWAD, iwad == null ? Library.BUILTIN : iwad.toString());
        DoomOptions chosen = new DoomOptions(options.values()).withMap(map.name());
        if (!hasLimits()) {
            chosen = chosen.with(DoomOptions.FRAG_LIMIT, 0);
        }
        context.actions()
                .start(
                        new GameSetup(iwad, List.copyOf(files), server == null ? chosen.alone() : chosen.withOthers()),
                        server);
    }

    private void chooseSave() {
        requireNonNull(hosting)
                .read()
                .ifPresent(server -> context.menu().open(StoredGamesPage.loading(context, server)));
    }
}
