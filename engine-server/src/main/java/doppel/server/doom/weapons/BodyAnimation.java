package doppel.server.doom.weapons;

import doppel.common.doom.defs.ThingDef;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import doppel.common.state.Command;
import doppel.server.doom.actors.Animator;

/** The animation of a player's body. Pain and death take over from all of these. Bystanders tell the weapon's frames from it. */
public final class BodyAnimation {
    private final DoomWorld doom;
    private final Animator animator;

    public BodyAnimation(DoomWorld doom, Animator animator) {
        this.doom = doom;
        this.animator = animator;
    }

    /** Runs while the player pushes on, and stands once the body has come to rest. */
    public void follow(Thing body, Command command) {
        ThingDef def = body.def();
        if (command.value(Controls.FORWARD) != 0 || command.value(Controls.SIDE) != 0) {
            if (body.frameAt(doom.tic()) == def.spawnFrame()) {
                animator.jump(body, def.walkFrame());
            }
        } else if (body.animation() == def.walkFrame() && body.momentumX() == 0 && body.momentumY() == 0) {
            animator.jump(body, def.spawnFrame());
        }
    }

    void aim(Thing body) {
        show(body, body.def().attackFrame());
    }

    void fire(Thing body) {
        show(body, Player.FIRING_FRAME);
    }

    void relax(Thing body) {
        int frame = body.frameAt(doom.tic());
        if (frame == body.def().attackFrame() || frame == Player.FIRING_FRAME) {
            show(body, body.def().spawnFrame());
        }
    }

    private void show(Thing body, int frame) {
        if (body.health() > 0) {
            animator.jump(body, frame);
        }
    }
}
