package doppel.client.doom.render;

import doppel.client.doom.scene.Camera;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector2f;
import org.joml.Vector4f;

/**
 * How one frame maps the world to pixels. Doom's screen is 320 by 200 stretched to 4:3, so everything is a fifth taller
 * than it is wide. The largest such screen that fits sets the scale; the picture extends beyond it to fill the window.
 */
final class Projection {
    private static final float COLUMNS = 320;
    private static final float ROWS = 200;
    private static final float PIXEL_TALLNESS = 1.2f;
    private static final float NEAR = 2;
    /** So deep that the weapon, a unit or two in, is nearer than anything in the world. */
    private static final float WEAPON_DEPTH_RANGE = 1000;

    private final Matrix4f world = new Matrix4f();
    private final Matrix4f screen = new Matrix4f();
    private final Vector4f point = new Vector4f();
    private final Camera eye = new Camera();
    private float forwardX;
    private float forwardY;
    private float sideSlope;
    private float upSlope;
    private int width;
    private int viewHeight;

    /** The view takes the window's height less the status bar, which crops it and leaves its scale alone. */
    void aim(Camera camera, int width, int height, int statusBarHeight) {
        this.width = width;
        viewHeight = height - statusBarHeight;
        eye.place(camera.x(), camera.y(), camera.z()).look(camera.yaw(), camera.pitch());
        forwardX = (float) Math.cos(camera.yaw());
        forwardY = (float) Math.sin(camera.yaw());
        float pixelsPerColumn = Math.min(width / COLUMNS, height / (ROWS * PIXEL_TALLNESS));
        float halfColumns = width / pixelsPerColumn / 2;
        float halfRows = viewHeight / (pixelsPerColumn * PIXEL_TALLNESS) / 2;
        float focalColumns = (float) (COLUMNS / 2 / Math.tan(Math.toRadians(camera.fieldOfViewDegrees()) / 2));
        sideSlope = halfColumns / focalColumns;
        upSlope = halfRows / focalColumns;
        world.setFrustum(
                        -sideSlope * NEAR,
                        sideSlope * NEAR,
                        -upSlope * NEAR,
                        upSlope * NEAR,
                        NEAR,
                        Float.POSITIVE_INFINITY)
                .rotateX((float) (-camera.pitch() - Math.PI / 2))
                .rotateZ((float) (Math.PI / 2 - camera.yaw()));
        // Where the window is taller than Doom's screen, the weapon keeps to its bottom edge.
        float bottom = Math.max(ROWS / 2 - halfRows, 0) - ROWS;
        screen.setOrtho(
                        COLUMNS / 2 - halfColumns,
                        COLUMNS / 2 + halfColumns,
                        bottom,
                        bottom + 2 * halfRows,
                        0,
                        WEAPON_DEPTH_RANGE)
                .rotateX((float) (-Math.PI / 2));
    }

    Camera eye() {
        return eye;
    }

    /** For positions relative to the eye. */
    Matrix4fc world() {
        return world;
    }

    /** For the weapon: x is a column of Doom's screen, y a layer from 1 up, and z a row, negated. */
    Matrix4fc screen() {
        return screen;
    }

    float forwardX() {
        return forwardX;
    }

    float forwardY() {
        return forwardY;
    }

    /** How far a point is in front of the eye, on the level. */
    float ahead(float x, float y) {
        return (float) (x - eye.x()) * forwardX + (float) (y - eye.y()) * forwardY;
    }

    float toTheRight(float x, float y) {
        return (float) (x - eye.x()) * forwardY - (float) (y - eye.y()) * forwardX;
    }

    /** How far to the side the picture reaches for each unit ahead; infinite once it takes in the zenith or the nadir. */
    float sideReach() {
        double ahead = Math.cos(eye.pitch()) - upSlope * Math.abs(Math.sin(eye.pitch()));
        return ahead > 0 ? (float) (sideSlope / ahead) : Float.POSITIVE_INFINITY;
    }

    boolean project(double x, double y, double z, Vector2f pixel) {
        world.transform(point.set((float) (x - eye.x()), (float) (y - eye.y()), (float) (z - eye.z()), 1));
        if (point.w < NEAR || Math.abs(point.x) > point.w || Math.abs(point.y) > point.w) {
            return false;
        }
        pixel.set((1 + point.x / point.w) * width / 2, (1 - point.y / point.w) * viewHeight / 2);
        return true;
    }
}
