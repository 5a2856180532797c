package doppel.client.doom.art.drawn;

import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** How solids become pixels, for an eye that looks along x. Pixels count right and down from the sprite's origin. */
enum Lens {
    /** For things in the world: a unit is a pixel at any depth. */
    FAR {
        @Override
        Vector2f project(Vector3fc point) {
            return new Vector2f(-point.y(), -point.z());
        }

        @Override
        void ray(float x, float y, Vector3f origin, Vector3f direction) {
            origin.set(0, -x, -y);
            direction.set(1, 0, 0);
        }
    },

    /** For the weapon in hand: perspective on Doom's screen of 320 by 200 tall pixels, measured from the weapon's rest. */
    NEAR {
        private static final float CENTRE_X = 159;
        private static final float CENTRE_Y = 68;
        private static final float FOCUS_X = 240;
        private static final float FOCUS_Y = 200;

        @Override
        Vector2f project(Vector3fc point) {
            float depth = Math.max(1, point.x());
            return new Vector2f(
                    Math.max(0, Math.min(320, CENTRE_X - FOCUS_X * point.y() / depth)),
                    Math.max(-32, Math.min(170, CENTRE_Y - FOCUS_Y * point.z() / depth)));
        }

        @Override
        void ray(float x, float y, Vector3f origin, Vector3f direction) {
            origin.zero();
            direction.set(1, (CENTRE_X - x) / FOCUS_X, (CENTRE_Y - y) / FOCUS_Y);
        }
    };

    abstract Vector2f project(Vector3fc point);

    /** Sets the ray through a place on the picture. A step along it is one unit of depth. */
    abstract void ray(float x, float y, Vector3f origin, Vector3f direction);
}
