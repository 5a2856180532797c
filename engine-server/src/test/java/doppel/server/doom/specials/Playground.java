package doppel.server.doom.specials;

import static java.util.Objects.requireNonNull;

import doppel.common.doom.bots.InputScript;
import doppel.common.doom.content.Content;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.Power;
import doppel.common.doom.defs.ThingDef;
import doppel.common.doom.defs.Types;
import doppel.common.doom.map.MapData;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.physics.PlayerMovement;
import doppel.common.doom.physics.Space;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomSchema;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Marker;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Sector;
import doppel.common.doom.world.Thing;
import doppel.common.game.Pilot;
import doppel.common.math.Fixed;
import doppel.common.state.Command;
import doppel.common.state.Reference;
import doppel.common.state.Seat;
import doppel.common.state.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;

/**
 * A map with physics and specials but no other rules: things have no minds, and nothing is hurt. What the map asks of
 * the rules is written in a log. Figures are in map units.
 */
final class Playground {
    static final int TAG = 1;

    private static final int MEDIUM_SKILL = 2;
    private static final int MULTIPLAYER_ONLY = 16;

    final World world;
    final DoomWorld doom;
    final Level level;
    final Space space;
    final Specials specials;
    final Motion motion;
    final List<String> log = new ArrayList<>();

    private final Set<Integer> moving = new TreeSet<>();
    private boolean useHeld;

    private Playground(World world) {
        this.world = world;
        doom = new DoomWorld(world);
        level = doom.level();
        space = new Space(doom);
        specials = new Specials(doom, space, new Recorder());
        motion = specials.motion();
    }

    static Playground on(TestMap map) {
        return on(map.build(), Content.builtin());
    }

    /** Places what a lone player meets on medium skill. Of several first starts, all but the last become dolls. */
    static Playground on(MapData map, Content content) {
        World world = new World(DoomSchema.SCHEMA);
        Level.write(map, world);
        DoomWorld.createMatch(world, 0);
        Playground ground = new Playground(world);
        IntPredicate appears = flags -> (flags & (MEDIUM_SKILL | MULTIPLAYER_ONLY)) == MEDIUM_SKILL;
        Thing start = null;
        for (MapData.ThingData data : map.things()) {
            ThingDef def = ground.doom.definitions().placedAs(data.type());
            if (data.type() == 1) {
                start = ground.spawn(Types.PLAYER, data.x(), data.y(), data.angle());
            } else if (def != null && appears.test(data.flags()) && !Marker.covers(data.type())) {
                ground.spawn(def.number(), data.x(), data.y(), data.angle());
            }
        }
        if (start != null) {
            ground.embody(start);
        }
        ground.specials.setUp(content, appears);
        return ground;
    }

    /** Goes on from a copy of the tables alone, as a loaded save does. */
    Playground resumed() {
        Playground copy = new Playground(world.copy());
        copy.moving.addAll(moving);
        copy.useHeld = useHeld;
        return copy;
    }

    Thing spawn(int type, int x, int y) {
        return spawn(type, Fixed.of(x), Fixed.of(y), 0);
    }

    private Thing spawn(int type, int x, int y, int angle) {
        Thing thing = doom.things().create();
        thing.become(doom.definitions().thing(type));
        thing.setAngle(angle);
        motion.place(thing, x, y, thing.has(Flags.SPAWNCEILING) ? Motion.ON_CEILING : Motion.ON_FLOOR);
        return thing;
    }

    Player embody(Thing body) {
        Seat seat = doom.seats().create();
        Player player = doom.createPlayer(seat);
        player.setBody(body);
        player.setViewHeight(PlayerMovement.EYE_HEIGHT);
        body.setOwner(seat.reference());
        return player;
    }

    void remove(Thing thing) {
        motion.remove(thing);
        doom.things().remove(thing);
    }

    void shove(Thing thing, int speedX, int speedY) {
        thing.setMomentum(Fixed.of(speedX), Fixed.of(speedY), 0);
        moving.add(thing.slot());
    }

    void wearSuit() {
        player().setPowerTic(Power.RADIATION_SUIT, Integer.MAX_VALUE);
    }

    Player player() {
        return doom.players().get(0);
    }

    Thing body() {
        return requireNonNull(player().body());
    }

    /** Plays a script of inputs. */
    Playground play(String script) {
        return play(script, () -> {});
    }

    Playground play(String script, Runnable afterEachTic) {
        InputScript inputs = InputScript.parse("script", script);
        Pilot pilot = inputs.once().board(world, doom.seats().get(0));
        for (int tic = 0; tic < inputs.tics(); tic++) {
            tic(pilot.steer());
            afterEachTic.run();
        }
        return this;
    }

    /** Presses use in one tic. */
    Playground use() {
        useHeld = false;
        return play("1 0 0 0 use");
    }

    Playground idle(int tics) {
        for (int tic = 0; tic < tics; tic++) {
            tic(Controls.none());
        }
        return this;
    }

    /** Runs a tic with a command for the first player, if there is one. */
    void tic(int[] values) {
        world.setTic(world.tic() + 1);
        if (doom.players().has(0)) {
            Command command = new Command(world.tic(), world.tic(), 0, values);
            boolean use = Controls.isDown(command, Controls.USE);
            motion.command(player(), command, use && !useHeld);
            useHeld = use;
        }
        specials.tic();
        for (int slot : List.copyOf(moving)) {
            Thing thing = doom.things().get(slot);
            if (thing.exists() && thing.owner() == Reference.NONE && !motion.isAtRest(thing)) {
                motion.advance(thing, null);
            } else {
                moving.remove(slot);
            }
        }
    }

    /** How many rows are written in some idle tics. */
    int writesIn(int tics) {
        AtomicInteger writes = new AtomicInteger();
        world.commit();
        for (int tic = 0; tic < tics; tic++) {
            idle(1).world.commit(change -> writes.incrementAndGet());
        }
        return writes.get();
    }

    Sector sector(int number) {
        return level.sector(number);
    }

    double floor(int sector) {
        return Fixed.toDouble(sector(sector).floor());
    }

    double ceiling(int sector) {
        return Fixed.toDouble(sector(sector).ceiling());
    }

    double x() {
        return Fixed.toDouble(body().x());
    }

    double y() {
        return Fixed.toDouble(body().y());
    }

    double z() {
        return Fixed.toDouble(body().z());
    }

    private final class Recorder implements MapCallbacks {
        @Override
        public void hurt(Thing thing, int damage) {
            log.add("hurt " + damage);
        }

        @Override
        public boolean crush(Thing thing) {
            return thing.has(Flags.SHOOTABLE);
        }

        @Override
        public void squeeze(Thing thing) {
            log.add("squeeze");
        }

        @Override
        public void telefrag(Thing victim, Thing by) {
            log.add("telefrag");
            remove(victim);
        }

        @Override
        public Optional<Player> playerOf(Thing thing) {
            return Optional.of(thing)
                    .filter(Thing::isPlayer)
                    .flatMap(body -> doom.players().stream().findFirst());
        }

        @Override
        public void disturbed(Thing thing) {
            moving.add(thing.slot());
        }

        @Override
        public void teleported(Thing thing, int fromX, int fromY, int fromZ, boolean predicted) {
            log.add(predicted ? "fog" : "unforeseen fog");
        }

        @Override
        public void landed(Thing body) {
            log.add("landed");
        }

        @Override
        public void sound(int number, int x, int y) {
            log.add(doom.definitions().soundName(number));
        }

        @Override
        public void sound(int number, Thing source) {
            log.add(doom.definitions().soundName(number));
        }

        @Override
        public void message(Thing body, String name) {
            log.add(name);
        }

        @Override
        public void secretFound(Thing body) {
            log.add("secret");
        }

        @Override
        public void exit(boolean secret) {
            log.add(secret ? "secret exit" : "exit");
        }
    }
}
