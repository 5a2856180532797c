package doppel.client.doom.scene;

import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import org.jspecify.annotations.Nullable;

/**
 * Turns a dead player's view towards their killer, and follows the killer about. Only the picture turns, so nothing is
 * sent and there is nothing to mispredict.
 */
public final class DeathCamera {
    private static final double RADIANS_PER_TIC = Math.toRadians(5);

    private @Nullable Player fallen;
    private double yaw;
    private double tic;

    /** The way to look at the scene's moment, in radians, given the way that the player's body faces. */
    public double yaw(Scene scene, Player player, double facing) {
        Thing body = player.body();
        if (body == null || !player.isDead()) {
            fallen = null;
            return facing;
        }
        if (!player.equals(fallen)) {
            fallen = player;
            yaw = facing;
            tic = scene.viewTic();
        }
        double reach = RADIANS_PER_TIC * Math.abs(scene.viewTic() - tic);
        tic = scene.viewTic();
        Thing killer = player.attacker();
        if (killer != null && !killer.equals(body)) {
            Figure from = scene.figure(body);
            Figure to = scene.figure(killer);
            double bearing = Math.atan2(to.y() - from.y(), to.x() - from.x());
            yaw += Math.max(-reach, Math.min(reach, Math.IEEEremainder(bearing - yaw, 2 * Math.PI)));
        }
        return yaw;
    }
}
