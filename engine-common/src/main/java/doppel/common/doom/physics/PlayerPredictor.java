package doppel.common.doom.physics;

import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import doppel.common.game.Predictor;
import doppel.common.state.Change;
import doppel.common.state.Command;

/** A client's guess at where its own player is, after the commands that the server has yet to confirm. */
public final class PlayerPredictor implements Predictor {
    /** Shows what the player's own move causes. The server leaves these out of what it sends that player. */
    public interface Effects {
        Effects NONE = new Effects() {};

        /** Fog and a sound belong at both ends. */
        default void teleported(Pose from, Pose to) {}

        /** A fall hard enough to grunt. */
        default void landed() {}
    }

    /** Where a player is and how they look at the world, in fixed point and binary angles. */
    public record Pose(int x, int y, int z, int viewHeight, int angle, int pitch) {}

    /** An effect this few commands from one that was shown is the same one, moved by a correction. */
    private static final int SAME_EFFECT_COMMANDS = 17;

    private final DoomWorld doom;
    private final int seat;
    private final ThingGrid grid;
    private final NearbyPlayers others;
    private final Touches touches;
    private final PlayerMovement movement;
    private final PlayerState state = new PlayerState();
    private Effects effects = Effects.NONE;
    private boolean hasBody;
    private Pose current = pose();
    private Pose previous = current;
    private int teleportShownAt = -SAME_EFFECT_COMMANDS - 1;
    private int landingShownAt = -SAME_EFFECT_COMMANDS - 1;

    /** Predicts the player in a seat, given by reference. */
    public PlayerPredictor(DoomWorld doom, int seat) {
        this.doom = doom;
        this.seat = seat;
        Space space = new Space(doom);
        grid = space.grid();
        others = new NearbyPlayers(doom, grid, seat);
        Collision collision = new Collision(space);
        touches = collision.touches();
        movement = new PlayerMovement(space, collision, new Forces(space));
        reset();
    }

    public void showEffectsWith(Effects shown) {
        effects = shown;
    }

    /** False until the player's body has arrived, and nothing else here means anything. */
    public boolean hasBody() {
        return hasBody;
    }

    /** The guess itself, which the next step overwrites. */
    public PlayerState state() {
        return state;
    }

    public Pose current() {
        return current;
    }

    /** One command earlier, for drawing between the two. After a teleport it is on the far side too. */
    public Pose previous() {
        return previous;
    }

    @Override
    public void changed(Change change) {
        if (change.table().index() == doom.things().table().index()) {
            Thing thing = doom.things().get(change.slot());
            grid.update(thing);
            others.observe(thing);
        }
    }

    @Override
    public void reset() {
        Player player = doom.playerIn(seat);
        Thing body = player == null ? null : player.body();
        hasBody = body != null;
        if (player == null || body == null) {
            return;
        }
        state.load(player, body);
        others.reset(state);
        Pose confirmed = pose();
        if (!confirmed.equals(current)) {
            current = confirmed;
            previous = confirmed;
        }
    }

    @Override
    public void step(Command command, boolean replay) {
        if (!hasBody || !doom.match().isPlaying()) {
            previous = current;
            return;
        }
        Pose before = current;
        others.advance(state, command.tic());
        movement.move(state, command, command.tic());
        touches.crossed.clear();
        touches.stomped.clear();
        current = pose();
        previous = touches.teleported ? current : before;
        // A replay can meet a teleporter that the first run missed, and the server will not show it either.
        if (touches.fog && command.number() > teleportShownAt + SAME_EFFECT_COMMANDS) {
            teleportShownAt = command.number();
            Pose from = new Pose(touches.fromX, touches.fromY, touches.fromZ, 0, before.angle, before.pitch);
            effects.teleported(from, current);
        }
        if (touches.landed && command.number() > landingShownAt + SAME_EFFECT_COMMANDS) {
            landingShownAt = command.number();
            effects.landed();
        }
    }

    @Override
    public int fingerprint() {
        return hasBody ? state.fingerprint() : 0;
    }

    private Pose pose() {
        return new Pose(state.x, state.y, state.z, state.viewHeight, state.angle, state.pitch);
    }
}
