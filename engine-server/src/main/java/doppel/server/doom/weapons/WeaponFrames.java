package doppel.server.doom.weapons;

import doppel.common.doom.defs.Action;
import doppel.common.doom.defs.Animations;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import java.util.EnumMap;
import java.util.Map;

/** Runs the two animations in a player's hands, the weapon and its flash, with the actions of their frames. */
final class WeaponFrames {
    /** What a weapon's frame does. */
    interface Behaviour {
        void act(Player player, Thing body, int frame);
    }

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

    /** Patched frames can jump to each other without end. Past this depth a jump runs no action. */
    private static final int MAX_NESTED_JUMPS = 8;

    private final DoomWorld doom;
    private final Animations animations;
    private final Map<Action, Behaviour> behaviours = new EnumMap<>(Action.class);

    /** Per layer, a count of jumps, which shows whether an action made one. */
    private final int[] jumps = new int[Layer.values().length];

    private int depth;

    WeaponFrames(DoomWorld doom) {
        this.doom = doom;
        this.animations = doom.definitions().animations();
    }

    void on(Action action, Behaviour behaviour) {
        behaviours.put(action, behaviour);
    }

    /** Enters the next frame if the last one ended with the previous tic. */
    void advance(Layer layer, Player player, Thing body) {
        int elapsed = doom.tic() - 1 - layer.start(player);
        int frame = animations.frameAt(layer.first(player), elapsed);
        if (elapsed >= 0 && animations.ticsInto(layer.first(player), elapsed) + 1 == animations.tics(frame)) {
            enter(layer, player, body, animations.next(frame));
        }
    }

    void jump(Layer layer, Player player, Thing body, int frame) {
        int known = frame < doom.definitions().frameCount() ? frame : 0;
        layer.begin(player, known, doom.tic());
        jumps[layer.ordinal()]++;
        if (depth < MAX_NESTED_JUMPS) {
            depth++;
            enter(layer, player, body, known);
            depth--;
        }
    }

    private void enter(Layer layer, Player player, Thing body, int firstFrame) {
        int jumpsBefore = jumps[layer.ordinal()];
        for (int frame = firstFrame; frame != 0; frame = animations.next(frame)) {
            Behaviour behaviour = behaviours.get(doom.definitions().frame(frame).action());
            if (behaviour != null) {
                behaviour.act(player, body, frame);
            }
            if (jumps[layer.ordinal()] != jumpsBefore || animations.tics(frame) != 0) {
                return;
            }
        }
    }
}
