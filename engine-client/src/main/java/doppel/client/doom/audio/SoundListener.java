package doppel.client.doom.audio;

import doppel.common.math.Angles;

/** Where the listener is, in map units, and how a sound reaches them. */
final class SoundListener {
    /** Doom's fall-off: full volume up to the first distance, then a straight line down to silence at the second. */
    private static final double FULL_VOLUME_DISTANCE = 160;

    private static final double SILENT_DISTANCE = 1200;

    /** Nearer than this a sound has less and less direction, so that it does not flip sides as one walks through it. */
    private static final double SURROUNDING_DISTANCE = 32;

    private double x;
    private double y;
    private double facingX = 1;
    private double facingY;

    void place(double x, double y, int angle) {
        this.x = x;
        this.y = y;
        facingX = Math.cos(Angles.toRadians(angle));
        facingY = Math.sin(Angles.toRadians(angle));
    }

    float gain(Origin origin) {
        double gain = (SILENT_DISTANCE - distance(origin)) / (SILENT_DISTANCE - FULL_VOLUME_DISTANCE);
        return (float) Math.max(0, Math.min(1, gain));
    }

    float right(Origin origin) {
        return along(facingY, -facingX, origin);
    }

    float ahead(Origin origin) {
        return along(facingX, facingY, origin);
    }

    private float along(double axisX, double axisY, Origin origin) {
        double offset = (origin.x() - x) * axisX + (origin.y() - y) * axisY;
        return (float) (offset / Math.max(SURROUNDING_DISTANCE, distance(origin)));
    }

    private double distance(Origin origin) {
        return Math.hypot(origin.x() - x, origin.y() - y);
    }
}
