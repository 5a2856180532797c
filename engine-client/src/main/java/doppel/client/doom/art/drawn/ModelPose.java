package doppel.client.doom.art.drawn;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * How each part of a model is turned ({@code part=roll,pitch,yaw}, or {@code part=pitch}), moved ({@code part@x,y,z}) and
 * scaled ({@code part*size}, where 0 hides it). {@code burst}, {@code fade} and {@code pool} apply to the whole.
 */
final class ModelPose {
    private static final Set<String> WHOLE_MODEL = Set.of("burst", "fade", "pool");
    private static final Pattern SETTING = Pattern.compile("([a-z-]+)([=@*])(.+)");
    private static final Vector3fc ZERO = new Vector3f();
    private static final Vector3fc ONE = new Vector3f(1);

    /** By part and sign, such as {@code head=}. */
    private final Map<String, Vector3fc> values = new HashMap<>();

    private ModelPose() {}

    /** Starts from the model's {@code rest} pose, and applies words joined by {@code +}. */
    static ModelPose of(Model model, String words, Words where) {
        ModelPose pose = new ModelPose();
        if (model.poses().containsKey("rest")) {
            pose.apply(model, "rest", where);
        }
        for (String word : words.split("\\+", -1)) {
            if (!word.equals("rest")) {
                pose.apply(model, word, where);
            }
        }
        return pose;
    }

    private void apply(Model model, String word, Words where) {
        Matcher setting = SETTING.matcher(word);
        if (!setting.matches()) {
            Words other = model.poses().get(word);
            if (other == null) {
                throw where.error("there is no pose called \"" + word + "\"");
            }
            other.copy().rest().forEach(inner -> apply(model, inner, other));
            return;
        }
        String part = setting.group(1);
        String sign = setting.group(2);
        Vector3f value = where.toVector(setting.group(3));
        if (sign.equals("=") && !word.contains(",")) {
            value.mul(0, 1, 0);
        }
        if (model.parts().containsKey(part) || WHOLE_MODEL.contains(part)) {
            values.put(part + sign, value);
        } else if (model.parts().containsKey(Model.LEFT + part)) {
            values.put(Model.LEFT + part + sign, value);
            values.put(Model.RIGHT + part + sign, reflected(value, sign));
        } else {
            throw where.error("there is no part called \"" + part + "\"");
        }
    }

    private static Vector3f reflected(Vector3f value, String sign) {
        return switch (sign) {
            case "=" -> new Vector3f(-value.x, value.y, -value.z);
            case "@" -> new Vector3f(value.x, -value.y, value.z);
            default -> value;
        };
    }

    /** The pose that lies a part of the way to another. */
    ModelPose towards(ModelPose other, float part) {
        ModelPose between = new ModelPose();
        Stream.concat(values.keySet().stream(), other.values.keySet().stream())
                .forEach(key -> between.values.put(key, value(key).lerp(other.value(key), part, new Vector3f())));
        return between;
    }

    Matrix4f motion(String part, Vector3fc pivot) {
        return Solid.turn(new Matrix4f().translation(pivot).translate(value(part + "@")), value(part + "="))
                .scale(value(part + "*"))
                .translate(pivot.negate(new Vector3f()));
    }

    /** From 0, whole, to 1, in pieces on the ground. */
    float burst() {
        return value("burst=").y();
    }

    /** From 0 to 1: how much of any flame has burnt away. */
    float fade() {
        return value("fade=").y();
    }

    /** The radius of the puddle under it. */
    float pool() {
        return value("pool=").y();
    }

    private Vector3fc value(String key) {
        return values.getOrDefault(key, key.endsWith("*") ? ONE : ZERO);
    }
}
