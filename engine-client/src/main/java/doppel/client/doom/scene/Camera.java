package doppel.client.doom.scene;

/** Where the eye is and where it looks. Lengths are in map units and angles in radians. One is reused every frame. */
public final class Camera {
    /** Just short of straight up, where the direction of view would lose its yaw. */
    private static final double STEEPEST_PITCH = Math.toRadians(89);

    private static final double NARROWEST_DEGREES = 10;
    private static final double WIDEST_DEGREES = 160;

    private double x;
    private double y;
    private double z;
    private double yaw;
    private double pitch;
    private double fieldOfViewDegrees = 90;

    public Camera place(double x, double y, double z) {
        this.x = x;
        this.y = y;
        this.z = z;
        return this;
    }

    /** Yaw runs counter-clockwise from east, and pitch is positive upwards. */
    public Camera look(double yaw, double pitch) {
        this.yaw = yaw;
        this.pitch = Math.max(-STEEPEST_PITCH, Math.min(STEEPEST_PITCH, pitch));
        return this;
    }

    /** The degrees across a 4:3 picture; Doom's are 90. A wider picture shows more at its sides. */
    public Camera fieldOfView(double degrees) {
        fieldOfViewDegrees = Math.max(NARROWEST_DEGREES, Math.min(WIDEST_DEGREES, degrees));
        return this;
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    public double z() {
        return z;
    }

    public double yaw() {
        return yaw;
    }

    public double pitch() {
        return pitch;
    }

    public double fieldOfViewDegrees() {
        return fieldOfViewDegrees;
    }
}
