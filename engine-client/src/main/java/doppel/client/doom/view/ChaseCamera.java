package doppel.client.doom.view;

import doppel.client.doom.scene.Figure;
import doppel.client.doom.scene.Scene;
import doppel.common.doom.physics.PathTrace;
import doppel.common.doom.physics.Space;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import org.jspecify.annotations.Nullable;

/** Follows a player from behind and above, and comes closer where a wall is in the way. */
public final class ChaseCamera implements Director {
    private static final double DISTANCE = 110;
    private static final double HEIGHT = 68;
    private static final double WALL_CLEARANCE = 10;
    private static final double PITCH = Math.toRadians(-10);
    private static final double SWING_SECONDS = 0.12;
    private static final double RECOVER_SECONDS = 0.3;

    private final PlayerEyes eyes;
    private @Nullable DoomWorld traced;
    private @Nullable PathTrace trace;
    private double yaw = Double.NaN;
    private double distance = DISTANCE;

    /** @param eyes says which player is meant */
    public ChaseCamera(PlayerEyes eyes) {
        this.eyes = eyes;
    }

    @Override
    public void aim(Shot shot, double seconds) {
        Player player = eyes.player(shot.doom());
        Thing body = player == null ? null : player.body();
        shot.detach();
        if (body == null) {
            return;
        }
        Figure figure = shot.scene().figure(body);
        double behind = Math.IEEEremainder(figure.yaw() - yaw, 2 * Math.PI);
        yaw = Double.isNaN(yaw) ? figure.yaw() : yaw + behind * (1 - Math.exp(-seconds / SWING_SECONDS));
        double room = Math.max(0, room(shot.doom(), figure) - WALL_CLEARANCE);
        distance = Math.min(room, distance + (room - distance) * (1 - Math.exp(-seconds / RECOVER_SECONDS)));
        double x = figure.x() - Math.cos(yaw) * distance;
        double y = figure.y() - Math.sin(yaw) * distance;
        shot.camera().place(x, y, Bob.confine(shot, x, y, figure.z() + HEIGHT)).look(yaw, PITCH);
    }

    /** How far back the first line is that would hide the player's chest. */
    private double room(DoomWorld doom, Figure figure) {
        if (trace == null || !doom.equals(traced)) {
            traced = doom;
            trace = new PathTrace(new Space(doom));
        }
        double reach = DISTANCE + WALL_CLEARANCE;
        trace.start(
                Scene.toFixed(figure.x()),
                Scene.toFixed(figure.y()),
                Scene.toFixed(figure.x() - Math.cos(yaw) * reach),
                Scene.toFixed(figure.y() - Math.sin(yaw) * reach));
        int chest = Scene.toFixed(figure.z() + 48);
        while (trace.next()) {
            Line line = trace.line();
            if (line != null && (line.openBottom() >= chest || line.openTop() <= chest)) {
                return reach * Fixed.toDouble(trace.fraction());
            }
        }
        return reach;
    }
}
