package doppel.server.doom.weapons;

import static java.util.Objects.requireNonNull;

import doppel.common.doom.defs.Action;
import doppel.common.doom.defs.FrameDef;
import doppel.common.doom.weapons.WeaponCycle;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.SoundEvent.Channel;
import doppel.common.doom.world.Thing;
import doppel.server.doom.actors.Actors;

/** The server's side of the weapon cycle: shots, noise, and what others see of the body. */
public final class WeaponEffects implements WeaponCycle.Effects {
    private final Actors actors;
    private final BodyAnimation bodyAnimation;
    private final Shots shots;

    public WeaponEffects(Actors actors, BodyAnimation bodyAnimation) {
        this.actors = actors;
        this.bodyAnimation = bodyAnimation;
        this.shots = new Shots(actors);
        actors.animator().on(Action.BFG_SPRAY, shots::spray);
    }

    @Override
    public void sound(Player player, int sound, Channel channel) {
        actors.emitter().sound(bodyOf(player), sound, channel);
    }

    @Override
    public void attack(Player player, FrameDef frame) {
        shots.attack(player, bodyOf(player), frame);
    }

    @Override
    public void rested(Player player) {
        bodyAnimation.relax(bodyOf(player));
    }

    @Override
    public void triggerPulled(Player player) {
        bodyAnimation.aim(bodyOf(player));
    }

    @Override
    public void alerted(Player player) {
        actors.noise().spread(player, bodyOf(player));
    }

    @Override
    public void flashed(Player player) {
        bodyAnimation.fire(bodyOf(player));
    }

    private static Thing bodyOf(Player player) {
        return requireNonNull(player.body());
    }
}
