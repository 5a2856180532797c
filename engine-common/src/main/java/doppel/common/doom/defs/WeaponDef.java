package doppel.common.doom.defs;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A weapon's figures.
 *
 * @param ammo null if it needs none
 * @param ammoPerShot what it needs to fire
 * @param setsCost whether a shot also spends that much; otherwise each of Doom's firing actions has a cost of its own
 */
public record WeaponDef(
        String name,
        @Nullable Ammo ammo,
        int ammoPerShot,
        boolean setsCost,
        int flags,
        int raiseFrame,
        int lowerFrame,
        int readyFrame,
        int fireFrame,
        int flashFrame) {
    /** What is hurt while it is in hand is not knocked back. */
    public static final int NOTHRUST = 1;

    /** Pulling the trigger wakes nobody. */
    public static final int SILENT = 1 << 1;

    /** A button that was down already when it became ready leaves it unfired. */
    public static final int NOAUTOFIRE = 1 << 2;

    /** Monsters that back away from close combat do so from it. */
    public static final int FLEEMELEE = 1 << 3;

    /** It is put away for a weapon that a pickup has loaded. */
    public static final int AUTOSWITCHFROM = 1 << 4;

    public static final int NOAUTOSWITCHTO = 1 << 5;

    public static final FlagNames FLAG_NAMES =
            new FlagNames("NOTHRUST SILENT NOAUTOFIRE FLEEMELEE AUTOSWITCHFROM NOAUTOSWITCHTO");

    public boolean has(int flag) {
        return (flags & flag) != 0;
    }

    public WeaponDef withAmmo(@Nullable Ammo newAmmo, int rounds, boolean newSetsCost) {
        return new WeaponDef(
                name, newAmmo, rounds, newSetsCost, flags, raiseFrame, lowerFrame, readyFrame, fireFrame, flashFrame);
    }

    public WeaponDef withFlags(int newFlags) {
        return new WeaponDef(
                name, ammo, ammoPerShot, setsCost, newFlags, raiseFrame, lowerFrame, readyFrame, fireFrame, flashFrame);
    }

    public WeaponDef withFrames(int raise, int lower, int ready, int fire, int flash) {
        return new WeaponDef(name, ammo, ammoPerShot, setsCost, flags, raise, lower, ready, fire, flash);
    }

    public IntStream frames() {
        return IntStream.of(raiseFrame, lowerFrame, readyFrame, fireFrame, flashFrame);
    }
}
