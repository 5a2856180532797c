package doppel.server.doom.actors;

import doppel.common.doom.physics.Space;
import doppel.common.doom.world.DoomWorld;
import doppel.server.doom.specials.Motion;
import doppel.server.doom.specials.Specials;

/** The shared mechanics of one world, which monsters, weapons, items and modes are built from. */
public record Actors(
        DoomWorld doom,
        Space space,
        Specials specials,
        EventEmitter emitter,
        Population population,
        Damage damage,
        Aim aim,
        Hitscan hitscan,
        Missiles missiles,
        Blasts blasts,
        NoiseAlert noise) {

    public Motion motion() {
        return specials.motion();
    }

    public Animator animator() {
        return population.animator();
    }
}
