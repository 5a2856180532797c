package doppel.common.doom.physics;

import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import doppel.common.state.Command;

/** All that a player's command can change: their body's motion, and their view. */
public final class PlayerState extends Body {
    int pitch;
    int viewHeight;
    int viewSpeed;
    int freeze;
    boolean dead;
    boolean spectator;
    boolean mayJump;
    private boolean mayLook;

    public void load(Player player, Thing body) {
        load(body);
        pitch = player.pitch();
        viewHeight = player.viewHeight();
        viewSpeed = player.viewSpeed();
        freeze = player.freeze();
        dead = player.isDead();
        spectator = player.isSpectator();
        mayJump = player.match().has(DoomOptions.JUMP);
        mayLook = spectator || !player.match().has(DoomOptions.NO_FREE_LOOK);
    }

    public void store(Player player, Thing body) {
        store(body);
        player.setPitch(pitch);
        player.setViewHeight(viewHeight);
        player.setViewSpeed(viewSpeed);
        player.setFreeze(freeze);
    }

    /** Whether a command can turn and move them: not when dead, nor for a moment after a teleport. */
    public boolean canSteer() {
        return !dead && freeze == 0;
    }

    /** How far up or down they can look, as a binary angle. */
    public int maxPitch() {
        return mayLook ? PlayerMovement.MAX_PITCH : 0;
    }

    /** The way that they face once a command has turned them. */
    public int angleAfter(Command command) {
        return canSteer() ? angle + (command.value(Controls.TURN) << Controls.ANGLE_SHIFT) : angle;
    }

    int fingerprint() {
        int hash = (x * 31 + y) * 31 + z;
        hash = ((hash * 31 + momentumX) * 31 + momentumY) * 31 + momentumZ;
        return ((hash * 31 + angle) * 31 + pitch) * 31 + freeze;
    }
}
