package doppel.client.doom.play;

import doppel.common.doom.physics.PlayerPredictor.Pose;
import doppel.common.math.Angles;
import doppel.common.math.Fixed;
import org.joml.Vector3d;

/**
 * Carries the eye smoothly along a predicted path that has one pose a tic. When the server corrects the path, the
 * player moves at once but the eye closes the gap over a tenth of a second.
 */
final class EyeSmoother {
    private static final double MEND_SECONDS = 0.06;

    /** A correction longer than this is a respawn or a teleport, which is shown as a cut. */
    private static final double LEAP = 64;

    private final Vector3d from = new Vector3d();
    private final Vector3d to = new Vector3d();
    private final Vector3d error = new Vector3d();
    private final Vector3d shift = new Vector3d();
    private final Vector3d eye = new Vector3d();
    private int angle;
    private double yawError;
    private boolean started;

    private static Vector3d eyeOf(Pose pose, Vector3d out) {
        return out.set(
                Fixed.toDouble(pose.x()),
                Fixed.toDouble(pose.y()),
                Fixed.toDouble((long) pose.z() + pose.viewHeight()));
    }

    /** The guess for the latest command, which may have changed since it was last heard of. */
    void revised(Pose current) {
        eyeOf(current, shift).sub(to);
        if (!started || shift.length() > LEAP) {
            started = true;
            error.zero();
            yawError = 0;
            stepped(current, current);
            return;
        }
        from.add(shift);
        to.add(shift);
        error.sub(shift);
        yawError -= Angles.toRadians(current.angle() - angle);
        angle = current.angle();
    }

    /** A new command has been predicted. */
    void stepped(Pose previous, Pose current) {
        eyeOf(previous, from);
        eyeOf(current, to);
        angle = current.angle();
    }

    /**
     * The vector is reused.
     *
     * @param share of the way through the latest command
     */
    Vector3d advance(double share, double seconds) {
        double kept = Math.exp(-seconds / MEND_SECONDS);
        error.mul(kept);
        yawError *= kept;
        return from.lerp(to, share, eye).add(error);
    }

    /** Where the latest command leaves the player facing, in radians. Turning is never delayed by a tic. */
    double yaw() {
        return Angles.toRadians(angle) + yawError;
    }
}
