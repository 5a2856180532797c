package doppel.common.doom.weapons;

import doppel.common.doom.defs.Animations;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.WeaponCues;
import doppel.common.doom.defs.WeaponDef;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import doppel.common.state.Reference;
import org.jspecify.annotations.Nullable;

/**
 * Works out the frames of another player's weapon, which only its owner is sent. Everyone sees their body take aim at a
 * pull of the trigger and light up at a flash, and the weapon's own frames follow from those two moments.
 */
public final class WeaponGuess {
    /** How far into an attack to look for its flash. A patch may make one that never ends. */
    private static final int MAX_ATTACK_FRAMES = 32;

    private int body = Reference.NONE;
    private @Nullable WeaponDef weapon;
    private int cue;
    private int cueTic;
    private int animation;
    private int flashAnimation;
    private int frame;
    private int flash;

    /** Brings the guess up to the world's tic. */
    public void follow(DoomWorld doom, Player player, Thing figure) {
        Definitions definitions = doom.definitions();
        WeaponDef held = definitions.weapon(player.weapon());
        if (figure.reference() != body || !held.equals(weapon) || doom.tic() < cueTic) {
            body = figure.reference();
            weapon = held;
            cue = figure.animation();
            cueTic = figure.animationStart();
            animation = held.readyFrame();
            flashAnimation = 0;
        }
        Animations animations = definitions.animations();
        boolean fires = figure.animation() == Player.FIRING_FRAME;
        boolean aims = figure.animation() == figure.def().attackFrame();
        if ((fires || aims) && (figure.animation() != cue || figure.animationStart() != cueTic)) {
            int expected = animations.frameAt(animation, figure.animationStart() - cueTic);
            cue = figure.animation();
            cueTic = figure.animationStart();
            animation = fires ? flashingFrame(definitions, held, expected) : held.fireFrame();
            flashAnimation = fires ? flashOf(definitions, held, animation) : 0;
        }
        frame = animations.frameAt(animation, doom.tic() - cueTic);
        flash = animations.frameAt(flashAnimation, doom.tic() - cueTic);
    }

    public int frame() {
        return frame;
    }

    /** 0 if none shows. */
    public int flash() {
        return flash;
    }

    /** The expected frame if it flashes, as the chaingun's second does, or else the attack's first that does. */
    private int flashingFrame(Definitions definitions, WeaponDef held, int expected) {
        if (flashOf(definitions, held, expected) != 0) {
            return expected;
        }
        int candidate = held.fireFrame();
        for (int step = 0; step < MAX_ATTACK_FRAMES; step++) {
            if (flashOf(definitions, held, candidate) != 0) {
                return candidate;
            }
            candidate = definitions.animations().next(candidate);
        }
        return held.fireFrame();
    }

    private int flashOf(Definitions definitions, WeaponDef held, int number) {
        return WeaponCues.flash(definitions.frame(number), number, held, cueTic);
    }
}
