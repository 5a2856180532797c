package doppel.common.doom.defs;

import org.jspecify.annotations.Nullable;

/**
 * A weapon's figures.
 *
 * @param ammo null if it needs none
 */
public record WeaponDef(
        String name,
        @Nullable Ammo ammo,
        int ammoPerShot,
        int raiseFrame,
        int lowerFrame,
        int readyFrame,
        int fireFrame,
        int flashFrame) {

    /** A weapon that used no ammunition takes one a shot from now on. */
    public WeaponDef withAmmo(@Nullable Ammo newAmmo) {
        return new WeaponDef(
                name, newAmmo, Math.max(1, ammoPerShot), raiseFrame, lowerFrame, readyFrame, fireFrame, flashFrame);
    }

    public WeaponDef withAmmoPerShot(int rounds) {
        return new WeaponDef(name, ammo, rounds, raiseFrame, lowerFrame, readyFrame, fireFrame, flashFrame);
    }

    public WeaponDef withFrames(int raise, int lower, int ready, int fire, int flash) {
        return new WeaponDef(name, ammo, ammoPerShot, raise, lower, ready, fire, flash);
    }
}
