package doppel.client.doom.art.drawn;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A solid in its own coordinates, in which it just fits the cube from -1 to 1. */
sealed interface Shape {
    float MISS = Float.POSITIVE_INFINITY;

    /** How many directions from the origin a ray enters, or {@link #MISS}. */
    float hit(Vector3fc origin, Vector3fc direction);

    /** Replaces a point of the surface by the way that it faces. The size is the solid's, in the model's units. */
    void toNormal(Vector3f point, Vector3fc size);

    /** The largest dot product of any point with a direction. */
    float reach(Vector3fc direction);

    record Ball() implements Shape {
        @Override
        public float hit(Vector3fc origin, Vector3fc direction) {
            float squared = direction.lengthSquared();
            float closest = -origin.dot(direction) / squared;
            float x = origin.x() + closest * direction.x();
            float y = origin.y() + closest * direction.y();
            float z = origin.z() + closest * direction.z();
            float inside = 1 - (x * x + y * y + z * z);
            return inside < 0 ? MISS : closest - (float) Math.sqrt(inside / squared);
        }

        @Override
        public void toNormal(Vector3f point, Vector3fc size) {}

        @Override
        public float reach(Vector3fc direction) {
            return direction.length();
        }
    }

    record Box() implements Shape {
        @Override
        public float hit(Vector3fc origin, Vector3fc direction) {
            float enter = -MISS;
            float leave = MISS;
            for (int axis = 0; axis < 3; axis++) {
                float one = (-1 - origin.get(axis)) / direction.get(axis);
                float other = (1 - origin.get(axis)) / direction.get(axis);
                enter = Math.max(enter, Math.min(one, other));
                leave = Math.min(leave, Math.max(one, other));
            }
            return enter <= leave ? enter : MISS;
        }

        /** The edges are shaded as if rounded, so that they catch the light. */
        @Override
        public void toNormal(Vector3f point, Vector3fc size) {
            float rounding = Math.min(1.2f, 0.45f * size.get(size.minComponent()));
            for (int axis = 0; axis < 3; axis++) {
                float beyond = Math.max(0, rounding - (1 - Math.abs(point.get(axis))) * size.get(axis));
                point.setComponent(axis, Math.copySign(beyond * size.get(axis), point.get(axis)));
            }
        }

        @Override
        public float reach(Vector3fc direction) {
            return Math.abs(direction.x()) + Math.abs(direction.y()) + Math.abs(direction.z());
        }
    }

    /** Along z, with flat ends. Its radius falls from 1 to the tip's. */
    record Rod(float tip) implements Shape {
        @Override
        public float hit(Vector3fc origin, Vector3fc direction) {
            float nearest = Math.min(end(origin, direction, -1), end(origin, direction, 1));
            double radius = radiusAt(origin.z());
            double widening = slope() * direction.z();
            double a = square(direction.x()) + square(direction.y()) - square(widening);
            double b = (double) origin.x() * direction.x() + (double) origin.y() * direction.y() - radius * widening;
            double c = square(origin.x()) + square(origin.y()) - square(radius);
            if (b * b >= a * c) {
                float side = (float) ((-b - Math.sqrt(b * b - a * c)) / a);
                if (Math.abs(origin.z() + side * direction.z()) <= 1) {
                    return Math.min(nearest, side);
                }
            }
            return nearest;
        }

        private float end(Vector3fc origin, Vector3fc direction, float z) {
            float distance = (z - origin.z()) / direction.z();
            double out = square(origin.x() + distance * direction.x()) + square(origin.y() + distance * direction.y());
            return out <= square(radiusAt(z)) ? distance : MISS;
        }

        @Override
        public void toNormal(Vector3f point, Vector3fc size) {
            if (Math.abs(point.z) > 0.999f) {
                point.set(0, 0, point.z);
            } else {
                point.z = -slope() * radiusAt(point.z);
            }
        }

        @Override
        public float reach(Vector3fc direction) {
            float across = (float) Math.hypot(direction.x(), direction.y());
            return Math.max(across - direction.z(), across * tip + direction.z());
        }

        private float slope() {
            return (tip - 1) / 2;
        }

        private float radiusAt(float z) {
            return 1 + slope() * (z + 1);
        }

        private static double square(double value) {
            return value * value;
        }
    }
}
