package doppel.client.doom.art.drawn;

import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** One solid, made ready to meet rays and to be lit. */
final class Surface {
    private static final Vector3fc KEY_LIGHT = new Vector3f(-0.55f, 0.45f, 0.7f).normalize();
    private static final Vector3fc RIM_LIGHT = new Vector3f(0.25f, -0.95f, 0.1f).normalize();
    private static final Vector3fc HIGHLIGHT =
            new Vector3f(KEY_LIGHT).add(-1, 0, 0).normalize();

    private final Solid solid;
    private final Matrix4f toLocal;
    private final Matrix3f normalToView;
    private final Vector3fc size;
    private final float fade;
    private final int frame;
    private final Vector3f point = new Vector3f();
    private final Vector3f heading = new Vector3f();

    /** Flames differ from frame to frame, and have faded by a part from 0 to 1. */
    Surface(Solid solid, float fade, int frame) {
        this.solid = solid;
        this.fade = fade;
        this.frame = frame;
        toLocal = solid.placement().invertAffine(new Matrix4f());
        normalToView = solid.placement().normal(new Matrix3f());
        size = solid.placement().getScale(new Vector3f());
    }

    Solid solid() {
        return solid;
    }

    /** The depth at which a ray meets the solid, or {@link Shape#MISS}. */
    float hit(Vector3fc origin, Vector3fc direction) {
        toLocal.transformPosition(origin, point);
        toLocal.transformDirection(direction, heading);
        float depth = solid.shape().hit(point, heading);
        point.fma(depth, heading);
        return depth;
    }

    /** The level of the point last hit. It is below 0 where a flame has burnt away. */
    float level(Vector3fc direction) {
        Paint paint = solid.paint();
        Vector3f normal = heading.set(point);
        solid.shape().toNormal(normal, size);
        normal.mul(normalToView).normalize();
        float facing = -normal.dot(direction) / direction.length();
        float light = 0.42f + 0.78f * Math.max(0, normal.dot(KEY_LIGHT)) + 0.25f * Math.max(0, normal.dot(RIM_LIGHT));
        return switch (paint.finish()) {
            case MATTE -> paint.level() * (light + 0.06f * mottle(1.8f, 0));
            case ROUGH -> paint.level() * (light + 0.2f * mottle(0.6f, 0));
            case SHINY ->
                paint.level() * (light + 0.04f * mottle(2.5f, 0))
                        + 0.35f * (float) Math.pow(Math.max(0, normal.dot(HIGHLIGHT)), 12);
            case LIT -> paint.level() * (0.75f + 0.3f * facing);
            case FLAME -> {
                float frequency = 2.4f / size.get(size.minComponent());
                float turbulence = 0.3f * mottle(frequency, 7 * frame) + 0.16f * mottle(2.5f * frequency, 5 * frame);
                float heat = facing * facing * (1 - fade) + turbulence - 0.16f;
                yield heat < 0 ? -1 : paint.level() * (0.22f + 0.82f * heat);
            }
        };
    }

    /** Fixed to the solid, so that it turns with it. */
    private float mottle(float frequency, int seed) {
        return ValueNoise.smooth(
                point.x * size.x() * frequency, point.y * size.y() * frequency, point.z * size.z() * frequency + seed);
    }
}
