package doppel.client.doom.view;

import doppel.client.doom.scene.Scene;
import doppel.client.doom.settings.Options;
import doppel.client.doom.settings.Settings;
import doppel.common.doom.world.Sector;
import doppel.common.math.Fixed;

/** The rise and fall of a walker's eyes, and the swing of their weapon, at Doom's sizes and rhythms. */
public final class Bob {
    private static final double MAX_SWING = 16;
    private static final double STRIDE_TICS = 20;
    private static final double SWING_TICS = 64;
    private static final double SETTLE_SECONDS = 0.05;

    private final Settings settings;
    private double swing;
    private double weaponShare = 1;

    public Bob(Settings settings) {
        this.settings = settings;
    }

    /** Follows a speed, which is in fixed point, and sways the weapon unless it is firing. */
    public void advance(Shot shot, int momentumX, int momentumY, double tic, double seconds) {
        double x = Fixed.toDouble(momentumX);
        double y = Fixed.toDouble(momentumY);
        // Speed changes once a tic; easing keeps that from showing at higher frame rates.
        double eased = 1 - Math.exp(-seconds / SETTLE_SECONDS);
        swing += (Math.min(MAX_SWING, (x * x + y * y) / 4) - swing) * eased;
        weaponShare += ((shot.isFiring() ? 0 : 1) - weaponShare) * eased;
        double phase = 2 * Math.PI * tic / SWING_TICS;
        double reach = swing * weaponShare;
        shot.viewer().swayWeapon(reach * Math.cos(phase), reach * Math.abs(Math.sin(phase)));
    }

    /** In map units. */
    public double lift(double tic) {
        return swing / 2 * Math.sin(2 * Math.PI * tic / STRIDE_TICS) * settings.get(Options.BOB) / 100;
    }

    /** Keeps an eye out of the floor and the ceiling, into which a bob or a smoothed step could take it. */
    public static double confine(Shot shot, double x, double y, double z) {
        Sector sector = shot.doom().level().sectorAt(Scene.toFixed(x), Scene.toFixed(y));
        double tic = shot.scene().planeTic();
        return Math.max(sector.floorAt(tic) + 1, Math.min(sector.ceilingAt(tic) - 4, z));
    }
}
