package doppel.server.doom.specials;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.Quirk;
import doppel.common.doom.defs.specials.LineAction;
import doppel.common.doom.defs.specials.SectorSpecials;
import doppel.common.doom.physics.Body;
import doppel.common.doom.physics.Collision;
import doppel.common.doom.physics.Contact;
import doppel.common.doom.physics.Forces;
import doppel.common.doom.physics.Momentum;
import doppel.common.doom.physics.PlayerMovement;
import doppel.common.doom.physics.PlayerState;
import doppel.common.doom.physics.Space;
import doppel.common.doom.physics.Teleporters;
import doppel.common.doom.physics.ThingGrid;
import doppel.common.doom.physics.Touches;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Sector;
import doppel.common.doom.world.Thing;
import doppel.common.state.Command;
import doppel.common.state.Reference;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Moves things on the server: it runs the shared physics, stores the result and acts on what was touched. */
public final class Motion {
    /** Heights for {@link #place}. */
    public static final int ON_FLOOR = Integer.MIN_VALUE;

    public static final int ON_CEILING = Integer.MAX_VALUE;

    private final DoomWorld doom;
    private final ThingGrid grid;
    private final MapCallbacks callbacks;
    private final Specials specials;
    private final Collision collision;
    private final Touches touches;
    private final Forces forces;
    private final Momentum momentum;
    private final PlayerMovement playerMovement;
    private final Queue<Thing> setOff = new ArrayDeque<>();
    private final Body body = new Body();
    private final PlayerState playerState = new PlayerState();

    Motion(DoomWorld doom, Space space, MapCallbacks callbacks, Specials specials) {
        this.doom = doom;
        this.callbacks = callbacks;
        this.specials = specials;
        grid = space.grid();
        collision = new Collision(space);
        touches = collision.touches();
        forces = new Forces(space);
        momentum = new Momentum(space, collision, forces);
        playerMovement = new PlayerMovement(space, collision, forces);
    }

    public Teleporters teleporters() {
        return collision.teleporters();
    }

    /** What the last move met. */
    public Contact contact() {
        return collision.contact();
    }

    /** The items that the last move reached. */
    public List<Thing> touched() {
        return touches.pickups();
    }

    /** What the last move ripped. */
    public List<Thing> ripped() {
        return touches.ripped();
    }

    /** The touchy things that moves have run into. Whoever kills them takes them out, within the tic. */
    public Queue<Thing> setOff() {
        return setOff;
    }

    /** Puts a thing somewhere with no questions asked, as at its birth. */
    public void place(Thing thing, int x, int y, int z) {
        Sector sector = doom.level().sectorAt(x, y);
        int floor = sector.floor();
        int ceiling = sector.ceiling();
        thing.setPosition(x, y, z == ON_FLOOR ? floor : z == ON_CEILING ? ceiling - thing.height() : z);
        thing.setSurroundings(sector.slot(), floor, ceiling);
        grid.update(thing);
        wakeIfCarried(thing);
    }

    /** Puts a thing that has been out of the grid back in, between its planes as they now are. */
    public void settle(Thing thing) {
        body.load(thing);
        collision.ride(body, doom.tic());
        body.store(thing);
        grid.update(thing);
    }

    /** Call after changing a thing's radius or whether it is in the grid. */
    public void refresh(Thing thing) {
        grid.update(thing);
    }

    /** Call before removing a thing's row. */
    public void remove(Thing thing) {
        grid.remove(thing);
    }

    /** Whether no wall and no solid thing is in a thing's way there. The heights found are in {@link #contact()}. */
    public boolean fits(Thing thing, int x, int y) {
        begin(thing);
        return collision.isClear(body, x, y, doom.tic());
    }

    /** Takes a step if the thing fits there, and sets off the lines that it crosses. Its height stays as it is. */
    public boolean tryMove(Thing thing, int x, int y) {
        return tryMove(thing, x, y, null);
    }

    /** The same, passing through one other thing. */
    public boolean tryMove(Thing thing, int x, int y, @Nullable Thing ignored) {
        begin(thing);
        body.ignore(ignored);
        if (!collision.walk(body, x, y, doom.tic())) {
            noteTouchy();
            return false;
        }
        body.store(thing);
        boolean nearConveyor =
                touches.teleported() || Forces.includeConveyor(contact().sectors());
        act(thing);
        if (nearConveyor) {
            wakeIfCarried(thing);
        }
        return true;
    }

    /** Puts a thing at a point, killing whoever stands there. It makes no fog. */
    public void teleport(Thing thing, int x, int y) {
        begin(thing);
        collision.teleporters().put(body, x, y, doom.tic(), true);
        body.store(thing);
        act(thing);
    }

    /** Runs a tic of a thing's momentum, or of its glide, which writes nothing until it ends. Returns {@link Momentum}'s bits. */
    public int advance(Thing thing, @Nullable Thing ignored) {
        boolean gliding = thing.isGliding();
        touches.begin();
        if (gliding) {
            body.loadGlide(thing, doom.tic());
        } else {
            body.load(thing);
        }
        body.ignore(ignored);
        if (!thing.has(Flags.MISSILE)) {
            applyQuirks(thing);
        }
        int outcome = momentum.advance(body, doom.tic());
        if (!gliding || outcome != 0 || touches.teleported()) {
            body.store(thing);
        }
        act(thing);
        return outcome;
    }

    private void applyQuirks(Thing thing) {
        Match match = doom.match();
        if (thing.isPlayer()) {
            if (match.has(Quirk.DOLLS_KEEP_PACE)
                    && isCarried(thing)
                    && callbacks
                            .playerOf(thing)
                            .filter(player -> player.extras().isSteering())
                            .isPresent()) {
                body.keepPace();
            }
        } else if (match.has(Quirk.KNOCKED_OFF_LEDGES) || (match.has(Quirk.CARRIED_OFF_LEDGES) && isCarried(thing))) {
            body.passLedges();
        }
    }

    /** Whether {@link #advance} would change nothing. */
    public boolean isAtRest(Thing thing) {
        return (thing.momentumX() | thing.momentumY() | thing.momentumZ()) == 0
                && (thing.z() == thing.floorZ() || (thing.z() > thing.floorZ() && !thing.falls()))
                && !isCarried(thing);
    }

    /**
     * Runs a player's command: the move that their client predicts, and all that follows from it.
     *
     * @param uses whether they use what is in front of them, after turning and before moving
     */
    public void command(Player player, Command command, boolean uses) {
        Thing thing = player.body();
        if (thing == null) {
            return;
        }
        if (forces.arePresent() && doom.match().has(Quirk.DOLLS_KEEP_PACE)) {
            player.extras().setSteering((command.value(Controls.FORWARD) | command.value(Controls.SIDE)) != 0);
        }
        // As in Doom, a floor kills by where they stood before this step, which they still take.
        SectorSpecials.Death death = specials.hazards().deathUnder(player, thing);
        if (uses) {
            playerState.load(player, thing);
            specials.use(thing, playerState.angleAfter(command));
        }
        playerState.load(player, thing);
        playerMovement.move(playerState, command, doom.tic());
        playerState.store(player, thing);
        if (touches.landed()) {
            callbacks.landed(thing);
        }
        act(thing);
        if (death != null) {
            specials.hazards().kill(death, player, thing);
        }
    }

    /** Pushes a thing by a line that it has not walked over. No client predicts that. */
    boolean thrust(Thing thing, LineAction.Thrust thrust) {
        if (thing.isGliding()) {
            return false;
        }
        body.load(thing);
        body.thrust(thrust);
        body.store(thing);
        callbacks.disturbed(thing);
        return true;
    }

    /** Sends a thing through a teleporter that it has used rather than crossed, which no client predicts. */
    boolean send(Thing thing, Line line, LineAction.Teleport teleport) {
        Player player = doom.playerOf(thing);
        touches.begin();
        Body traveller = player == null ? body : playerState;
        if (player == null) {
            body.load(thing);
        } else {
            playerState.load(player, thing);
        }
        if (!collision.teleporters().send(traveller, line, teleport, doom.tic())) {
            return false;
        }
        if (player == null) {
            body.store(thing);
        } else {
            playerState.store(player, thing);
            // The command that used the switch has yet to move, and is not one of those that they wait out.
            player.setFreeze(player.freeze() == 0 ? 0 : player.freeze() + 1);
        }
        grid.update(thing);
        arrive(thing, false);
        return true;
    }

    /**
     * Keeps a thing between its planes after one of a sector's has moved. Returns whether it is in that sector and no
     * longer has room.
     */
    boolean ride(Thing thing, Sector moved) {
        body.load(thing);
        collision.ride(body, doom.tic());
        if (thing.isGliding() || !collision.contact().sectors().contains(moved)) {
            return false;
        }
        body.store(thing);
        boolean squeezed = !body.hasRoom();
        if (thing.owner() == Reference.NONE && !isAtRest(thing)) {
            callbacks.disturbed(thing);
        }
        return squeezed;
    }

    void wakeIfCarried(Thing thing) {
        if (thing.exists() && thing.owner() == Reference.NONE && isCarried(thing)) {
            callbacks.disturbed(thing);
        }
    }

    private boolean isCarried(Thing thing) {
        return forces.isCarried(thing, doom.tic());
    }

    private void begin(Thing thing) {
        touches.begin();
        body.load(thing);
    }

    private void noteTouchy() {
        if (!touches.touchy().isEmpty()) {
            setOff.addAll(touches.touchy());
        }
    }

    private void act(Thing thing) {
        noteTouchy();
        grid.update(thing);
        if (touches.teleported()) {
            arrive(thing, true);
        }
        while (!touches.crossed().isEmpty()) {
            specials.cross(touches.crossed().remove(), thing);
        }
        while (!touches.bumped().isEmpty()) {
            specials.bump(touches.bumped().remove(), thing);
        }
    }

    private void arrive(Thing thing, boolean predicted) {
        thing.countJump();
        if (touches.hasFog()) {
            callbacks.teleported(thing, touches.fromX(), touches.fromY(), touches.fromZ(), predicted);
        }
        while (!touches.stomped().isEmpty()) {
            callbacks.telefrag(touches.stomped().removeLast(), thing);
        }
    }
}
