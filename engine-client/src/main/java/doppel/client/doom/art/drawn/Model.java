package doppel.client.doom.art.drawn;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Solids on a skeleton of parts, with named poses. It faces along x, with y to its left and z up. */
record Model(Map<String, Part> parts, List<Solid> solids, Map<String, Words> poses, Paint blood) {
    static final String ROOT = "root";
    static final String LEFT = "left-";
    static final String RIGHT = "right-";

    private static final Vector3fc DOWN = new Vector3f(0, 0, -1);

    private static final float LIFELESS_POOL = 14;

    record Part(String parent, Vector3fc pivot) {}

    /** The solids as they lie in a pose. Those of hidden parts are left out. */
    List<Solid> posed(ModelPose pose, boolean onTheGround) {
        Map<String, Matrix4f> motions = new HashMap<>();
        parts.forEach((name, part) -> motions.put(
                name, pose.motion(name, part.pivot()).mulLocal(motions.getOrDefault(part.parent(), new Matrix4f()))));
        List<Solid> posed = new ArrayList<>();
        for (Solid solid : solids) {
            Matrix4f motion = requireNonNull(motions.get(solid.part()));
            if (Math.abs(motion.determinant()) > 1e-4f) {
                posed.add(scattered(solid.moved(motion), posed.size(), pose.burst()));
            }
        }
        if (onTheGround && pose.burst() == 0) {
            settle(posed, pose.pool() >= LIFELESS_POOL);
        }
        if (pose.pool() > 0) {
            Matrix4f puddle = new Matrix4f().scaling(0.8f * pose.pool(), pose.pool(), 1);
            posed.add(new Solid(new Shape.Ball(), puddle, blood, ROOT));
        }
        return posed;
    }

    /** The living stand on their lowest point. The dead lie on their bulk, and the ground pushes their limbs aside. */
    private static void settle(List<Solid> solids, boolean lifeless) {
        Comparator<Solid> bearing = Comparator.comparingDouble(
                solid -> lifeless ? Math.abs(solid.placement().determinant()) : solid.reach(DOWN));
        float depth =
                solids.stream().max(bearing).map(solid -> solid.reach(DOWN)).orElse(0f);
        solids.replaceAll(solid -> solid.moved(new Matrix4f().translation(0, 0, Math.max(depth, solid.reach(DOWN)))));
    }

    /** A piece flies outwards, tumbles, and has landed when the burst reaches 1. */
    private Solid scattered(Solid solid, int piece, float burst) {
        if (burst == 0) {
            return solid;
        }
        Vector3f centre = solid.centre();
        Vector3f luck =
                new Vector3f(ValueNoise.at(piece, 0, 0), ValueNoise.at(piece, 1, 0), ValueNoise.at(piece, 2, 0));
        float arc = (12 + 10 * luck.z) * 4 * burst * (1 - burst);
        Matrix4f flight = new Matrix4f()
                .translation(
                        centre.x + 18 * burst * luck.x,
                        centre.y + 18 * burst * luck.y,
                        centre.z + (3 - centre.z) * burst * burst + arc)
                .rotateXYZ(luck.mul(3 * burst, new Vector3f()))
                .scale(1 - 0.45f * burst)
                .translate(centre.negate());
        Paint paint = ValueNoise.at(piece, 3, 0) < Math.min(0.1f, 4 * burst - 1) ? blood : solid.paint();
        return new Solid(solid.shape(), flight.mul(solid.placement()), paint, solid.part());
    }
}
