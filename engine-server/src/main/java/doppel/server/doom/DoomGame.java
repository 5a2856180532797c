package doppel.server.doom;

import doppel.common.doom.bots.Bots;
import doppel.common.doom.content.Content;
import doppel.common.doom.map.MapData;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomSchema;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.ModeTrait;
import doppel.common.game.ContentFile;
import doppel.common.game.Pilot;
import doppel.common.state.Event;
import doppel.common.state.Schema;
import doppel.common.state.Topic;
import doppel.common.state.World;
import doppel.server.doom.match.CarryOver;
import doppel.server.doom.match.MapOrder;
import doppel.server.doom.match.MapSetup;
import doppel.server.doom.modes.GameModes;
import doppel.server.doom.specials.LineRules;
import doppel.server.game.Game;
import doppel.server.game.Rules;
import doppel.server.game.Stage;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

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
    private final GameModes modes;

    /** @param options for a new game; a world that is loaded has its own */
    public DoomGame(Content content, DoomOptions options) {
        this(content, content::map, options);
    }

    /** With maps that are made by code. */
    DoomGame(Content content, Function<String, MapData> maps, DoomOptions options) {
        this(content, maps, options, GameModes.STANDARD);
    }

    private DoomGame(Content content, Function<String, MapData> maps, DoomOptions options, GameModes modes) {
        this.modes = modes;
        this.content = content;
        this.maps = maps;
        this.options = options;
        this.mapOrder = new MapOrder(content);
    }

    /** The same game with other modes to run. */
    public DoomGame withModes(GameModes others) {
        return new DoomGame(content, maps, options, others);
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
        // A misspelt map is refused now, not an hour into the rotation.
        List<String> rotation = options.get(DoomOptions.ROTATION).stream()
                .map(maps)
                .map(MapData::name)
                .toList();
        Match match = DoomWorld.createMatch(world, options.get(DoomOptions.SEED));
        match.setOptions(options);
        match.setLabel(Match.Label.PATCH, patch);
        String first = Stream.concat(
                        rotation.stream(), match.has(ModeTrait.FLAGS) ? content.flagMaps().stream() : Stream.empty())
                .findFirst()
                .orElseGet(content::firstMap);
        fill(world, options.get(DoomOptions.MAP).isEmpty() ? first : options.get(DoomOptions.MAP));
    }

    @Override
    public int maxMessageBytes() {
        return 0;
    }

    @Override
    public Rules open(World world, Stage stage) {
        return open(new DoomWorld(world), stage);
    }

    DoomRules open(DoomWorld doom, Stage stage) {
        Subsystems subsystems = new Subsystems(doom, modes, mapOrder, stage);
        return new DoomRules(subsystems, (map, next) -> {
            CarryOver.rules(
                    doom.match(), DoomWorld.createMatch(next, doom.dice().nextSeed()));
            DoomWorld filled = fill(next, map);
            CarryOver.players(doom, filled);
            CarryOver.progress(doom, subsystems.mode, filled);
        });
    }

    private DoomWorld fill(World world, String name) {
        MapData map = maps.apply(name.toUpperCase(Locale.ROOT));
        Level.write(map, world);
        DoomWorld doom = new DoomWorld(world);
        doom.match().setQuirks(content.mapRules().quirks(doom.match().complevel()));
        LineRules.apply(map, doom);
        Subsystems subsystems = new Subsystems(doom, modes, mapOrder, EMPTY_STAGE);
        MapSetup setup = new MapSetup(doom, subsystems.mode, subsystems.actors.population(), subsystems.items);
        setup.describe(content.mapInfo(map.name()));
        setup.populate(map);
        subsystems.actors.specials().setUp(content, setup::appears);
        subsystems.clock.open();
        return doom;
    }

    @Override
    public Pilot.Factory bot(int number) {
        return Bots.resident(number);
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
