package doppel.common.doom.weapons;

import doppel.common.doom.defs.Animations;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.world.Player;
import java.util.function.IntSupplier;

/** Runs the two animations in a player's hands, the weapon and its flash, with the actions of their frames. */
final class WeaponFrames {
    /** One of the two animations. */
    enum Layer {
        WEAPON,
        FLASH;

        int first(Player player) {
            return this == WEAPON ? player.weaponAnimation() : player.flashAnimation();
        }

        int start(Player player) {
            return this == WEAPON ? player.weaponStart() : player.flashStart();
        }

        void begin(Player player, int frame, int tic) {
            if (this == WEAPON) {
                player.setWeaponAnimation(frame, tic);
            } else {
                player.setFlashAnimation(frame, tic);
            }
        }
    }

    /** Runs the action of a frame that a layer has entered. */
    interface Actor {
        void act(Player player, Layer layer, int frame);
    }

    /** Patched frames can jump to each other without end. Past this depth a jump runs no action. */
    static final int MAX_NESTED_JUMPS = 12;

    private final Animations animations;
    private final IntSupplier clock;
    private final Actor actor;

    /** Per layer, a count of jumps, which shows whether an action made one. */
    private final int[] jumps = new int[Layer.values().length];

    private int depth;

    WeaponFrames(Definitions definitions, IntSupplier clock, Actor actor) {

        this.animations = definitions.animations();
        this.clock = clock;
        this.actor = actor;
    }

    /** Enters the next frame if the last one ended with the previous tic. */
    void advance(Layer layer, Player player) {
        int elapsed = clock.getAsInt() - 1 - layer.start(player);
        int frame = animations.frameAt(layer.first(player), elapsed);
        if (elapsed >= 0 && animations.ticsInto(layer.first(player), elapsed) + 1 == animations.tics(frame)) {
            enter(layer, player, animations.next(frame));
        }
    }

    void jump(Layer layer, Player player, int frame) {
        int known = Math.max(0, frame);
        layer.begin(player, known, clock.getAsInt());
        jumps[layer.ordinal()]++;
        if (depth < MAX_NESTED_JUMPS) {
            depth++;
            enter(layer, player, known);
            depth--;
        }
    }

    /** How many jumps have led, within this tic, to the action that is running. */
    int depth() {
        return depth;
    }

    private void enter(Layer layer, Player player, int firstFrame) {
        int jumpsBefore = jumps[layer.ordinal()];
        for (int frame = firstFrame; frame != 0; frame = animations.next(frame)) {
            actor.act(player, layer, frame);
            if (jumps[layer.ordinal()] != jumpsBefore || animations.tics(frame) != 0) {
                return;
            }
        }
    }
}
