package doppel.server.doom;

import doppel.common.doom.bots.Bots;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.FileSet;
import doppel.common.doom.map.MapData;
import doppel.common.doom.world.Agenda;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomSchema;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.ModeTrait;
import doppel.common.doom.world.RotationEntry;
import doppel.common.game.ContentFile;
import doppel.common.game.OptionEffect;
import doppel.common.game.Pilot;
import doppel.common.option.OptionValues;
import doppel.common.state.Event;
import doppel.common.state.Schema;
import doppel.common.state.Topic;
import doppel.common.state.World;
import doppel.server.doom.match.CarryOver;
import doppel.server.doom.match.Entries;
import doppel.server.doom.match.MapOrder;
import doppel.server.doom.match.MapReader;
import doppel.server.doom.match.MapSetup;
import doppel.server.doom.match.MatchClock;
import doppel.server.doom.plugins.Plugins;
import doppel.server.doom.specials.LineRules;
import doppel.server.doom.tv.ActionDirector;
import doppel.server.game.Game;
import doppel.server.game.Rules;
import doppel.server.game.Stage;
import doppel.server.game.TvDirector;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Doom as a game that rooms can run. */
public final class DoomGame implements Game {
    /** Nobody is there to hear a map being set up. */
    private static final Stage EMPTY_STAGE = new Stage() {
        @Override
        public void announce(Event event) {}

        @Override
        public void tell(int seat, Event event) {}

        @Override
        public void emit(Event event, int x, int y, int range, int exceptSeat) {}

        @Override
        public <T> void send(int seat, Topic<T> topic, T body) {}

        @Override
        public void end(String reason) {}

        @Override
        public void travel(String map) {}
    };

    private final Content content;
    private final Function<String, MapData> maps;
    private final DoomOptions options;
    private final MapOrder mapOrder;
    private final Plugins plugins;

    /** @param options for a new game; a world that is loaded has its own */
    public DoomGame(Content content, DoomOptions options) {
        this(content, new MapReader(content)::read, options);
    }

    /** With maps that are made by code. */
    DoomGame(Content content, Function<String, MapData> maps, DoomOptions options) {
        this(content, maps, options, Plugins.NONE);
    }

    private DoomGame(Content content, Function<String, MapData> maps, DoomOptions options, Plugins plugins) {
        this.plugins = plugins;
        this.content = content;
        this.maps = maps;
        this.options = new DoomOptions(options.values(), plugins.modes());
        this.mapOrder = new MapOrder(content, maps);
    }

    public DoomGame withPlugins(Plugins added) {
        return new DoomGame(content, maps, options, added);
    }

    @Override
    public Optional<Game> withRulesOf(Game running) {
        return running instanceof DoomGame other
                ? Optional.of(new DoomGame(content, maps, options, other.plugins))
                : Optional.empty();
    }

    @Override
    public void requireMode(String mode) {
        plugins.requireMode(mode);
    }

    @Override
    public Game forRehearsal() {
        return new DoomGame(content, maps, options, plugins.modesAlone());
    }

    private DoomGame with(Content other) {
        return other == content ? this : new DoomGame(other, new MapReader(other)::read, options, plugins);
    }

    @Override
    public Optional<Game> forWorld(World world) {
        String files = new Agenda(world).files();
        return files.isEmpty() || files.equals(new FileSet(content.files()).toString())
                ? Optional.empty()
                : Optional.of(with(
                        content.library().find(FileSet.parse(files).files(), "").content()));
    }

    @Override
    public Schema schema() {
        return DoomSchema.SCHEMA;
    }

    @Override
    public void start(World world) {
        start(world, content.patchText());
    }

    void start(World world, String patch) {
        Map<String, String> own = new HashMap<>(options.with(DoomOptions.MODE, options.get(DoomOptions.MODE))
                .values()
                .given());
        own.keySet()
                .removeIf(key -> DoomOptions.row(key)
                        .filter(row -> row.effect() != OptionEffect.NEXT_GAME)
                        .isEmpty());
        own.remove(DoomOptions.ROTATION.key());
        Entries entries = new Entries(content, "", new DoomOptions(new OptionValues(own), plugins.modes()));
        List<RotationEntry> rotation = options.get(DoomOptions.ROTATION).stream()
                .map(RotationEntry::parse)
                .map(entries::withFilesFound)
                .toList();
        // A misspelt map is refused now, not an hour into the rotation.
        rotation.forEach(entry -> with(entries.open(entries.filesOf(entry))).read(entry.map()));
        String map = options.get(DoomOptions.MAP);
        RotationEntry first = rotation.stream()
                .filter(entry -> map.isEmpty() || entry.map().equals(map))
                .findFirst()
                .orElseGet(() -> RotationEntry.of(map.isEmpty() ? firstMap() : map));
        Match match = DoomWorld.createMatch(world, options.get(DoomOptions.SEED));
        match.options().setAll(options);
        match.setLabel(Match.Label.ROTATION, RotationEntry.label(rotation));
        match.setLabel(Match.Label.PATCH, patch);
        begin(world, match, entries, first);
    }

    private MapData read(String map) {
        return maps.apply(map.toUpperCase(Locale.ROOT));
    }

    private String firstMap() {
        List<String> fitting = options.get(DoomOptions.MODE).has(ModeTrait.FLAGS) ? content.flagMaps() : List.of();
        return fitting.isEmpty() ? content.firstMap() : fitting.get(0);
    }

    /** Sets a new world up for an entry, with its own files and options over the room's. */
    private DoomWorld begin(World world, Match match, Entries entries, RotationEntry entry) {
        String files = entries.filesOf(entry);
        Content other = entries.open(files);
        OptionValues room = entries.room().values();
        if (other != content) {
            match.setLabel(Match.Label.PATCH, other.patchText());
            // Later maps come back to the files that are left here, unless the room has been given others.
            room = room.over(new OptionValues(Map.of(RotationEntry.CONTENT, new FileSet(content.files()).toString())));
        }
        Content edited = other.refreshed();
        if (edited != other) {
            // A file that an editor has written has a new hash, and the room must go on with that one.
            files = new FileSet(edited.files()).toString();
            match.setLabel(Match.Label.PATCH, edited.patchText());
            room = other == content ? new OptionValues(Map.of(RotationEntry.CONTENT, files)).over(room) : room;
        }
        DoomOptions inForce = entries.optionsOf(entry);
        match.setMode(inForce.get(DoomOptions.MODE));
        DoomOptions.ALL.forEach(row -> match.options().set(row, inForce));
        Agenda agenda = new Agenda(world);
        agenda.setChosen(room);
        agenda.setPlaying(entry);
        agenda.setFiles(files);
        return with(edited).fill(world, entry.map());
    }

    /** One plug-in serves all rooms, and need not expect two calls at once. */
    @Override
    public boolean isThreadSafe() {
        return plugins.isEmpty();
    }

    @Override
    public int maxMessageBytes() {
        return 0;
    }

    @Override
    public Rules open(World world, Stage stage) {
        DoomWorld doom = new DoomWorld(world);
        doom.requireThingsInSectors();
        return open(doom, stage);
    }

    DoomRules open(DoomWorld doom, Stage stage) {
        Subsystems subsystems = new Subsystems(doom, plugins, content, mapOrder, stage);
        return new DoomRules(
                subsystems,
                destination -> prepare(doom, subsystems, destination),
                (destination, next) -> travel(doom, subsystems, destination, next));
    }

    private Runnable prepare(DoomWorld doom, Subsystems subsystems, String destination) {
        Entries entries = subsystems.options.entries();
        Optional<RotationEntry> planned = planned(doom, subsystems, destination);
        return new MapPreparation(() -> {
            RotationEntry entry = planned.orElseGet(() -> unplanned(entries, destination));
            return with(entries.open(entries.filesOf(entry))).read(entry.map());
        });
    }

    private static Optional<RotationEntry> planned(DoomWorld doom, Subsystems subsystems, String destination) {
        return doom.agenda()
                .next()
                .filter(settled -> settled.toString().equals(destination))
                .or(() -> subsystems.flow.rotation().find(destination));
    }

    private static RotationEntry unplanned(Entries entries, String destination) {
        return entries.withFilesFound(RotationEntry.parse(destination));
    }

    private void travel(DoomWorld doom, Subsystems subsystems, String destination, World next) {
        Match match = DoomWorld.createMatch(next, doom.dice().nextSeed());
        CarryOver.rules(doom.match(), match);
        DoomWorld filled;
        if (MatchClock.isRestarting(doom.match())
                && destination.equals(doom.match().map())
                && doom.match().label(Match.Label.NEXT_MAP).isEmpty()) {
            new Agenda(next).copyFrom(doom.agenda());
            if (doom.match().isWarmingUp()) {
                new Agenda(next).setNotes(Map.of());
            }
            filled = fill(next, destination);
        } else {
            Entries entries = subsystems.options.entries();
            RotationEntry entry =
                    planned(doom, subsystems, destination).orElseGet(() -> unplanned(entries, destination));
            filled = begin(next, match, entries, entry);
        }
        Optional.ofNullable(doom.vote()).ifPresent(vote -> vote.copyTo(next));
        CarryOver.players(doom, filled);
        CarryOver.progress(doom, subsystems.referee, filled);
    }

    private DoomWorld fill(World world, String name) {
        MapData map = read(name);
        Level.write(map, world);
        DoomWorld doom = new DoomWorld(world);
        doom.match().setQuirks(content.mapRules().quirks(doom.match().complevel()));
        LineRules.apply(map, doom);
        Subsystems subsystems = new Subsystems(doom, plugins, content, mapOrder, EMPTY_STAGE);
        MapSetup setup =
                new MapSetup(doom, subsystems.hooks::spawnsThing, subsystems.actors.population(), subsystems.items);
        setup.describe(content.mapInfo(map.name()));
        setup.populate(map);
        map.things().stream()
                .filter(thing -> setup.appears(thing.flags()))
                .forEach(thing -> content.songOf(map.name(), thing.type())
                        .ifPresent(song ->
                                doom.level().sectorAt(thing.x(), thing.y()).setMusic(song)));
        subsystems.actors.specials().setUp(content, setup::appears);
        subsystems.clock.open();
        subsystems.referee.setUp();
        return doom;
    }

    @Override
    public Pilot.Factory bot(int number) {
        return Bots.resident(number);
    }

    @Override
    public TvDirector director() {
        return new ActionDirector();
    }

    @Override
    public List<ContentFile> content() {
        return content.files();
    }

    @Override
    public Optional<World> origin(String map) {
        return content.hasMap(map) ? Optional.of(DoomSchema.origin(content.map(map))) : Optional.empty();
    }

    @Override
    public Optional<int[]> sketch(World world, int width, int height) {
        return Optional.of(new TopDownPicture(new DoomWorld(world), width, height).draw());
    }
}
