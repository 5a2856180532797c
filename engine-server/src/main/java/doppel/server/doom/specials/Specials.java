package doppel.server.doom.specials;

import static java.util.Objects.requireNonNull;

import doppel.common.doom.content.Content;
import doppel.common.doom.defs.Quirk;
import doppel.common.doom.defs.Sounds;
import doppel.common.doom.defs.specials.HexenCall;
import doppel.common.doom.defs.specials.LineAction;
import doppel.common.doom.defs.specials.LineSpecial;
import doppel.common.doom.defs.specials.LineSpecials;
import doppel.common.doom.defs.specials.Lock;
import doppel.common.doom.defs.specials.Trigger;
import doppel.common.doom.physics.PathTrace;
import doppel.common.doom.physics.Space;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Sector;
import doppel.common.doom.world.Thing;
import doppel.common.math.Angles;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Decides whether a line's special is set off, by whom and how often, and runs what is under way each tic. */
public final class Specials {
    private static final int USE_REACH_UNITS = 64;

    private final DoomWorld doom;
    private final Level level;
    private final MapCallbacks callbacks;
    private final PathTrace trace;
    private final Motion motion;
    private final Movers movers;
    private final Switches switches;
    private final Scrollers scrollers;
    private final Hazards hazards;
    private final Doors doors;
    private final Floors floors;
    private final Lifts lifts;
    private final Lights lights;
    private final HexenFloors hexenFloors;

    /** Builds only what is derived, and writes nothing. */
    public Specials(DoomWorld doom, Space space, MapCallbacks callbacks) {
        this.doom = doom;
        this.callbacks = callbacks;
        level = doom.level();
        trace = new PathTrace(space);
        motion = new Motion(doom, space, callbacks, this);
        Riders riders = new Riders(space, motion, callbacks);
        lights = new Lights(level, doom.dice());
        movers = new Movers(level, doom.match(), riders, lights, callbacks);
        switches = new Switches(level, callbacks);
        scrollers = new Scrollers(level, riders);
        hazards = new Hazards(doom, riders, callbacks);
        Heights heights = new Heights(level, doom.match(), movers);
        doors = new Doors(level, movers, heights);
        floors = new Floors(level, doom.match(), movers, heights);
        hexenFloors = new HexenFloors(level, floors, heights);
        lifts = new Lifts(movers, heights, doom.dice());
    }

    /**
     * Gives a map that was just written the lights, scrolling and other lasting effects that it starts with. Call it once, after
     * the map's things are in place.
     *
     * @param appears whether a thing with these flags in the map is in this game
     */
    public void setUp(Content content, IntPredicate appears) {
        new LastingEffects(doom, content, lights, doors, scrollers, switches).run(appears, doom.bossTriggers());
    }

    public Motion motion() {
        return motion;
    }

    /** Rises whenever a floor or a ceiling starts, turns or stops. It is no state: compare it, but never store it in the world. */
    public int planeChanges() {
        return movers.changes();
    }

    Hazards hazards() {
        return hazards;
    }

    /** Call once a tic, after the players' commands and before any other thing moves. */
    public void tic() {
        movers.tic();
        scrollers.tic();
        switches.tic();
        hazards.tic();
    }

    /** A player uses the first special line within reach, and those behind it that it lets the use through to. */
    void use(Thing body, int angle) {
        int x = body.x();
        int y = body.y();
        long reachX = (long) USE_REACH_UNITS * Angles.cosine(angle);
        long reachY = (long) USE_REACH_UNITS * Angles.sine(angle);
        trace.start(x, y, x + reachX, y + reachY);
        int tic = movers.settledTic();
        while (trace.next()) {
            Line line = requireNonNull(trace.line());
            if (line.special() != 0) {
                if (!line.isBehind(x, y) || line.hasHexen(HexenCall.USED_FROM_BEHIND)) {
                    useLine(line, body);
                }
                if (!line.has(Line.PASS_USE)) {
                    return;
                }
            } else if (line.openTop(tic) <= line.openBottom(tic)) {
                callbacks.sound(Sounds.NO_WAY, body);
                return;
            }
        }
    }

    /** Returns whether the line is one that this thing can use, whether or not anything came of it just now. */
    public boolean useLine(Line line, Thing user) {
        LineSpecial special = line.meaning(Trigger.SWITCH);
        if (special == null
                || (special.trigger() != Trigger.SWITCH && special.trigger() != Trigger.DOOR)
                || !special.allows(user.isPlayer())
                || (!user.isPlayer() && line.has(Line.SECRET))) {
            return false;
        }
        activate(line, special, user);
        return true;
    }

    /** A bullet or a punch has hit a line, or passed over it. */
    public void shoot(Line line, Thing shooter) {
        LineSpecial special = line.meaning(Trigger.GUN);
        if (special != null && special.trigger() == Trigger.GUN && special.allows(shooter.isPlayer())) {
            activate(line, special, shooter);
        }
    }

    /** Does what a line of this type and tag would, as at a boss's death. Returns whether anything came of it. */
    public boolean trigger(int type, int tag) {
        LineSpecial special = LineSpecials.of(type);
        return special != null && perform(special.action(), level.sectorsTagged(tag), null);
    }

    void bump(Line line, Thing thing) {
        LineSpecial special = line.meaning(Trigger.TOUCH);
        if (special != null) {
            activate(line, special, thing);
        }
    }

    void cross(Line line, Thing thing) {
        LineSpecial special = line.meaning(Trigger.WALK);
        if (special != null) {
            activate(line, special, thing);
        }
    }

    private List<Sector> sectorsTagged(int tag) {
        return tag == 0 && doom.match().has(Quirk.ZERO_TAGS)
                ? level.sectors().stream().filter(sector -> sector.tag() == 0).toList()
                : level.sectorsTagged(tag);
    }

    /** A line that works once is used up when something comes of it. In Doom that holds only for what is pushed. */
    private void activate(Line line, LineSpecial special, Thing by) {
        if (!unlocks(special, by) || (special.action() instanceof LineAction.Exit && isBarredFromExits(by))) {
            return;
        }
        Trigger trigger = special.trigger();
        boolean worked;
        if (special.action() instanceof LineAction.Teleport teleport) {
            // One that is walked over has worked already, as part of the move.
            worked = trigger == Trigger.WALK || motion.send(by, line, teleport);
        } else if (special.action() instanceof LineAction.Thrust thrust) {
            worked = trigger == Trigger.WALK || motion.thrust(by, thrust);
        } else if (trigger == Trigger.DOOR || line.actsBehind()) {
            worked = push(line, special, by);
        } else {
            worked = perform(special.action(), sectorsTagged(line.tag()), line);
        }
        boolean spentAnyway = (trigger == Trigger.WALK || trigger == Trigger.GUN)
                && doom.match().has(Quirk.LINES_ALWAYS_SPENT);
        if (!worked && !spentAnyway) {
            return;
        }
        if (trigger == Trigger.SWITCH || trigger == Trigger.GUN) {
            switches.press(line, special.repeats());
        }
        if (!special.repeats()) {
            line.setSpecial(0);
        } else if (special.action() instanceof LineAction.Stairs stairs && stairs.alternates()) {
            line.setSpecial(LineSpecials.reversedStairs(line.special()));
        }
    }

    private boolean isBarredFromExits(Thing by) {
        return doom.match().has(Quirk.NO_DEAD_EXITS)
                && callbacks.playerOf(by).filter(Player::isDead).isPresent();
    }

    private boolean unlocks(LineSpecial special, Thing by) {
        if (special.lock() == Lock.NONE
                || special.lock()
                        .opensWith(callbacks.playerOf(by).map(Player::keys).orElse(0))) {
            return true;
        }
        callbacks.message(by, special.lock().message(special.trigger() == Trigger.DOOR));
        callbacks.sound(Sounds.OOF, by);
        return false;
    }

    private boolean push(Line line, LineSpecial special, Thing by) {
        Sector behind = line.backSector();
        if (behind == null) {
            if (by.isPlayer()) {
                callbacks.sound(Sounds.OOF, by);
            }
            return false;
        }
        return special.action() instanceof LineAction.Door door
                ? doors.push(line, behind, door, special.repeats(), by.isPlayer())
                : perform(special.action(), List.of(behind), line);
    }

    private boolean perform(LineAction action, List<Sector> sectors, @Nullable Line line) {
        if (action instanceof LineAction.Exit exit) {
            if (exit.map() == 0) {
                callbacks.exit(exit.secret());
            } else {
                callbacks.exitTo(exit.map());
            }
            return true;
        }
        if (action instanceof LineAction.Spread spread) {
            boolean raised = perform(spread.ceiling(), sectors, line);
            boolean lowered = !(raised && spread.onePlane()) && perform(spread.floor(), sectors, line);
            return raised || lowered;
        }
        if (action instanceof LineAction.Stairs stairs) {
            return floors.build(sectors, stairs);
        }
        boolean worked = false;
        for (Sector sector : sectors) {
            worked |= perform(action, sector, line);
        }
        return worked;
    }

    private boolean perform(LineAction action, Sector sector, @Nullable Line line) {
        if (action instanceof LineAction.Door door) {
            return doors.start(sector, door) != null;
        } else if (action instanceof LineAction.Shift shift) {
            return floors.shift(sector, shift, line);
        } else if (action instanceof LineAction.Platform platform) {
            return floors.raise(sector, platform, line);
        } else if (action instanceof LineAction.Refloor refloor) {
            return floors.refloor(sector, refloor, line);

        } else if (action instanceof LineAction.MarkedStairs stairs) {
            return hexenFloors.build(sector, stairs);
        } else if (action instanceof LineAction.Pillar pillar) {
            return hexenFloors.pillar(sector, pillar);
        } else if (action instanceof LineAction.LightShow show) {
            return lights.start(sector, show);

        } else if (action instanceof LineAction.Donut donut) {
            return floors.donut(sector, donut);
        } else if (action instanceof LineAction.Elevator elevator) {
            return lifts.elevator(sector, elevator, line);
        } else if (action instanceof LineAction.Lift lift) {
            return lifts.lift(sector, lift);
        } else if (action instanceof LineAction.PerpetualLift lift) {
            return lifts.perpetual(sector, lift);
        } else if (action instanceof LineAction.Toggle) {
            return lifts.toggle(sector);
        } else if (action instanceof LineAction.Crusher crusher) {
            return lifts.crusher(sector, crusher);
        } else if (action instanceof LineAction.Stop stop) {
            return lifts.stop(sector, stop);
        }
        return action instanceof LineAction.Light light && lights.change(sector, light);
    }
}
