package doppel.client.doom.hud;

import doppel.client.doom.scene.Camera;

/** Which part of the map the automap shows, and which way up. It follows the viewer until it is told to stay. */
public final class MapWindow {
    private static final float MIN_ZOOM = 0.01f;
    private static final float MAX_ZOOM = 2;

    private boolean follows = true;
    private float zoom = 0.2f;
    private double centreX;
    private double centreY;
    private double turn;
    private double cosine = 1;
    private double sine;
    private float middleX;
    private float middleY;

    public boolean follows() {
        return follows;
    }

    public void setFollowing(boolean following) {
        follows = following;
    }

    public void zoomBy(double factor) {
        zoom = (float) Math.max(MIN_ZOOM, Math.min(MAX_ZOOM, zoom * factor));
    }

    /** In the canvas's units. */
    public void pan(double rightward, double upward) {
        centreX += (rightward * cosine + upward * sine) / zoom;
        centreY += (upward * cosine - rightward * sine) / zoom;
    }

    /** @param rotates whether the way that the camera faces is up, instead of north */
    void aim(Camera camera, boolean rotates, float width, float height) {
        middleX = width / 2;
        middleY = height / 2;
        if (follows) {
            centreX = camera.x();
            centreY = camera.y();
        }
        turn = !rotates ? 0 : follows ? Math.PI / 2 - camera.yaw() : turn;
        cosine = Math.cos(turn);
        sine = Math.sin(turn);
    }

    double centreX() {
        return centreX;
    }

    double centreY() {
        return centreY;
    }

    float screenX(double x, double y) {
        return (float) (middleX + ((x - centreX) * cosine - (y - centreY) * sine) * zoom);
    }

    float screenY(double x, double y) {
        return (float) (middleY - ((x - centreX) * sine + (y - centreY) * cosine) * zoom);
    }

    double screenYaw(double yaw) {
        return yaw + turn;
    }
}
