package doppel.server.doom;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.doom.bots.Bots;
import doppel.common.doom.content.Content;
import doppel.common.doom.defs.Ammo;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.FrameDef;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.AnnouncementEvent;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.EffectEvent;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.MessageEvent;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.ObituaryEvent;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.PlayerRequest;
import doppel.common.doom.world.Sector;
import doppel.common.doom.world.SoundEvent;
import doppel.common.doom.world.Thing;
import doppel.common.game.Pilot;
import doppel.common.math.Angles;
import doppel.common.math.Fixed;
import doppel.common.state.Command;
import doppel.common.state.Event;
import doppel.common.state.Seat;
import doppel.common.state.Table;
import doppel.common.state.Topic;
import doppel.common.state.World;
import doppel.server.doom.actors.Actors;
import doppel.server.doom.specials.Motion;
import doppel.server.game.Rules;
import doppel.server.game.Stage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/**
 * A game to act in, step and inspect, with no room around it. Figures are in map units. It begins with one player, and
 * goes on to the next map when the rules ask for it.
 */
public final class Scene implements Stage {
    private final DoomGame game;
    private final Map<Integer, int[]> inputs = new HashMap<>();
    private final List<SoundEvent> sounds = new ArrayList<>();
    private final List<EffectEvent> effects = new ArrayList<>();
    private final List<String> messages = new ArrayList<>();
    private final List<String> logged = new ArrayList<>();
    private final Map<Integer, Pilot.Factory> minds = new HashMap<>();
    private final Map<Integer, Pilot> pilots = new HashMap<>();
    private final Map<Integer, String> households = new HashMap<>();
    private DoomWorld doom;
    private DoomRules rules;
    private String destination;
    private int lag;

    private Scene(DoomGame game, World world) {
        this.game = game;
        open(world);
    }

    public static Scene of(TestMap map) {
        return of(map, DoomOptions.of(Mode.COOP));
    }

    public static Scene of(TestMap map, DoomOptions options) {
        return of(map, options, "");
    }

    /** With a DEHACKED patch. Every map that the scene goes on to is this one, under that map's name. */
    public static Scene of(TestMap map, DoomOptions options, String patch) {
        String first = options.get(DoomOptions.MAP).isEmpty() ? map.build().name() : options.get(DoomOptions.MAP);
        return start(new DoomGame(Content.builtin(), name -> map.named(name).build(), options.withMap(first)), patch);
    }

    public static Scene of(Content content, DoomOptions options) {
        return of(new DoomGame(content, options));
    }

    static Scene of(DoomGame game) {
        return start(game, "");
    }

    /** Goes on in a world as it is. */
    public static Scene resuming(DoomGame game, World world) {
        return new Scene(game, world);
    }

    private static Scene start(DoomGame game, String patch) {
        World world = new World(game.schema());
        if (patch.isEmpty()) {
            game.start(world);
        } else {
            game.start(world, patch);
        }
        Scene scene = new Scene(game, world);
        scene.join("Ann");
        return scene;
    }

    /** A copy of the world under new rules, with the same inputs held, as a save and a load would give. */
    public Scene copy() {
        return copyFor(game);
    }

    public Scene copyFor(DoomGame other) {
        Scene copy = new Scene(other, doom.world().copy());
        inputs.forEach((slot, values) -> copy.inputs.put(slot, values.clone()));
        copy.lag = lag;
        return copy;
    }

    private void open(World world) {
        pilots.clear();
        doom = new DoomWorld(world);
        rules = game.open(doom, this);
    }

    public DoomWorld doom() {
        return doom;
    }

    public Rules rules() {
        return rules;
    }

    public Actors actors() {
        return rules.actors();
    }

    public Match match() {
        return doom.match();
    }

    public Sector sector(int slot) {
        return doom.level().sector(slot);
    }

    /** The first player. */
    public Player player() {
        return doom.players().get(0);
    }

    public Thing body() {
        return player().body();
    }

    public Player join(String name) {
        return join(name, false);
    }

    public Player join(String name, boolean spectator) {
        Seat seat = doom.seats().stream()
                .filter(known -> known.name().equals(name))
                .findFirst()
                .orElseGet(doom.seats()::create);
        seat.setName(name);
        seat.setSpectator(spectator);
        seat.setPresent(true);
        rules.join(seat);
        return doom.playerIn(seat.reference());
    }

    public void leave(Player player) {
        Seat seat = doom.seats().find(player.seat());
        seat.setPresent(false);
        rules.leave(seat);
    }

    /** The player with a name, in the present world. */
    public Player named(String name) {
        return doom.players().stream()
                .filter(player -> player.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** Makes a request as a client does. */
    public Scene ask(String name, String verb, String argument) {
        Seat seat = doom.seats().find(named(name).seat());
        PlayerRequest request = new PlayerRequest(verb, argument);
        seat.setValue(request.key(), request.value());
        rules.valueChanged(seat, request.key(), "");
        return this;
    }

    /** Has everyone who plays say that they are ready, and waits for the match to start. */
    public Scene startMatch() {
        doom.players().stream()
                .filter(Player::isPlaying)
                .forEach(player -> ask(player.name(), PlayerRequest.READY, "on"));
        until(() -> match().isLive(), 200);
        return step(1);
    }

    /** Has one player kill another. */
    public Scene frag(String killer, String victim) {
        Thing body = named(victim).body();
        actors().damage()
                .strike(
                        body,
                        null,
                        named(killer).body(),
                        body.health() + named(victim).armor());
        return step(1);
    }

    /** Keeps one of the first player's {@link Controls} at a value. */
    public Scene hold(int control, int value) {
        return hold(player(), control, value);
    }

    public Scene hold(Player player, int control, int value) {
        inputs.computeIfAbsent(player.slot(), slot -> Controls.none())[control] = value;
        return this;
    }

    /** Gives a control a value for one tic, and runs that tic. */
    public Scene tap(int control, int value) {
        return hold(control, value).step(1).hold(control, 0);
    }

    /** Has every player see the others this long ago. */
    public Scene lagBy(int tics) {
        lag = tics * Command.LAG_STEPS_PER_TIC;
        return this;
    }

    public Scene step(int tics) {
        for (int count = 0; count < tics; count++) {
            int tic = doom.tic() + 1;
            doom.world().setTic(tic);
            for (Seat seat : doom.seats()) {
                if (seat.isPresent()) {
                    rules.command(seat, new Command(tic, tic, lag, inputOf(seat)));
                }
            }
            rules.tic();
            if (destination != null) {
                go(destination);
            }
        }
        return this;
    }

    private int[] inputOf(Seat seat) {
        Pilot.Factory mind = minds.get(seat.slot());
        return mind == null
                ? inputs.getOrDefault(seat.slot(), Controls.none())
                : pilots.computeIfAbsent(seat.slot(), slot -> mind.board(doom.world(), seat))
                        .steer();
    }

    /** Hands a player, who joins if they are not here, to a bot that is always ready. */
    public Scene bot(String name, long seed) {
        Player player = join(name);
        doom.seats().find(player.seat()).setValue(Seat.READY, Seat.READY_ALWAYS);
        minds.put(player.slot(), Bots.fight(seed));
        return this;
    }

    /** Steps until a condition holds and returns the tics that took. It fails past a limit. */
    public int until(BooleanSupplier condition, int maxTics) {
        int tics = 0;
        for (; !condition.getAsBoolean(); tics++) {
            assertThat(tics).as("tics waited").isLessThan(maxTics);
            step(1);
        }
        return tics;
    }

    /** Changes the map, as the console does. */
    public void go(String map) {
        destination = null;
        World next = new World(game.schema());
        Table seats = doom.seats().table();
        for (Seat seat : doom.seats()) {
            next.table(Seat.LAYOUT).occupy(seat.slot(), seats.generation(seat.slot()));
            Seat moved = Seat.in(next).get(seat.slot());
            moved.setName(seat.name());
            moved.setPresent(seat.isPresent());
            moved.setSpectator(seat.isSpectator());
            seat.values().forEach(moved::setValue);
        }
        rules.travel(map, next);
        open(next);
        doom.seats().stream().filter(Seat::isPresent).forEach(rules::join);
    }

    /** Adds a thing by its DEHACKED number, facing west, towards a player at the corridor's start. */
    public Thing spawn(int type, int x, int y) {
        return actors().population().place(type, Fixed.of(x), Fixed.of(y), Angles.DEGREES_180);
    }

    public void move(Thing thing, int x, int y) {
        actors().motion().place(thing, Fixed.of(x), Fixed.of(y), Motion.ON_FLOOR);
    }

    /** Kills a thing with no more damage than it takes. */
    public void kill(Thing thing) {
        actors().damage().strike(thing, null, null, thing.health());
    }

    /** Puts a weapon in the first player's hands, ready and with full ammunition. */
    public Scene arm(Weapon weapon) {
        Player player = player();
        player.setWeapons(player.weapons() | weapon.bit());
        Ammo.ALL.forEach(kind -> player.setAmmo(kind, player.maxAmmo(kind)));
        tap(Controls.WEAPON, Controls.select(weapon));
        until(() -> player.weapon() == weapon && player.weaponDrop() == 0, 100);
        return step(4);
    }

    public List<Thing> things(int type) {
        return doom.things().stream().filter(thing -> thing.type() == type).toList();
    }

    /** What a client would draw for a thing, or null if it is not to be seen. */
    public FrameDef appearanceOf(Thing thing) {
        int number = thing.has(Flags.NOSECTOR) ? 0 : thing.frameAt(doom.tic());
        FrameDef frame = doom.definitions().frame(number);
        return number == 0 || frame.sprite() == FrameDef.BLANK_SPRITE ? null : frame;
    }

    /** The names of the sounds so far. */
    public List<String> sounds() {
        return sounds.stream()
                .map(sound -> doom.definitions().soundName(sound.sound()))
                .toList();
    }

    public List<SoundEvent> soundEvents() {
        return sounds;
    }

    public List<EffectEvent> effects() {
        return effects;
    }

    /** Messages and obituaries so far. */
    public List<String> messages() {
        return messages;
    }

    public Scene sharingAnAddress(Player one, Player other) {
        households.put(one.seat(), household(other.seat()));
        return this;
    }

    @Override
    public String household(int seat) {
        return households.getOrDefault(seat, String.valueOf(seat));
    }

    @Override
    public void announce(Event event) {
        messages.add(
                event.is(AnnouncementEvent.LAYOUT)
                        ? AnnouncementEvent.of(event).text()
                        : event.is(MessageEvent.LAYOUT)
                                ? MessageEvent.of(event).text()
                                : ObituaryEvent.of(event).text());
    }

    @Override
    public void tell(int seat, Event event) {
        messages.add(MessageEvent.of(event).text());
    }

    @Override
    public void emit(Event event, int x, int y, int range, int exceptSeat) {
        if (event.is(SoundEvent.LAYOUT)) {
            sounds.add(SoundEvent.of(event));
        } else {
            effects.add(EffectEvent.of(event));
        }
    }

    @Override
    public <T> void send(int seat, Topic<T> topic, T body) {
        throw new UnsupportedOperationException("Doom's rules have no use for this");
    }

    public List<String> logged() {
        return logged;
    }

    @Override
    public void log(String news) {
        logged.add(news);
    }

    @Override
    public void end(String reason) {
        throw new UnsupportedOperationException("Doom's rules have no use for this");
    }

    @Override
    public void travel(String map) {
        destination = map;
    }
}
