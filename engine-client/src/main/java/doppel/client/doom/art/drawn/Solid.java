package doppel.client.doom.art.drawn;

import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A painted shape, put in its place, that moves with one part of a model. */
record Solid(Shape shape, Matrix4fc placement, Paint paint, String part) {
    Solid moved(Matrix4fc motion) {
        return new Solid(shape, new Matrix4f(motion).mul(placement), paint, part);
    }

    Solid in(String otherPart) {
        return new Solid(shape, placement, paint, otherPart);
    }

    Vector3f centre() {
        return placement.getTranslation(new Vector3f());
    }

    /** The largest dot product of any of its points with a direction. */
    float reach(Vector3fc direction) {
        Vector3f local = placement.get3x3(new Matrix3f()).transformTranspose(new Vector3f(direction));
        return centre().dot(direction) + shape.reach(local);
    }

    /** Adds a turn by roll, pitch and yaw, in degrees. */
    static Matrix4f turn(Matrix4f matrix, Vector3fc degrees) {
        return matrix.rotateZYX(degrees.mul((float) Math.PI / 180, new Vector3f()));
    }
}
