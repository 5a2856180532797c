package doppel.common.doom.patch;

import static java.util.Map.entry;

import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.Mbf21Flags;
import doppel.common.doom.defs.Sounds;
import doppel.common.doom.defs.ThingDef.Property;
import java.util.Map;
import java.util.function.IntConsumer;

/** The fields of a patch's Thing block. */
final class ThingFields {
    private static final Map<String, Property> PROPERTIES = Map.ofEntries(
            entry("id #", Property.EDITOR_NUMBER),
            entry("hit points", Property.HEALTH),
            entry("width", Property.RADIUS),
            entry("height", Property.HEIGHT),
            entry("mass", Property.MASS),
            entry("speed", Property.SPEED),
            entry("missile damage", Property.DAMAGE),
            entry("pain chance", Property.PAIN_CHANCE),
            entry("reaction time", Property.REACTION_TIME),
            entry("initial frame", Property.SPAWN_FRAME),
            entry("first moving frame", Property.WALK_FRAME),
            entry("injury frame", Property.PAIN_FRAME),
            entry("close attack frame", Property.MELEE_FRAME),
            entry("far attack frame", Property.ATTACK_FRAME),
            entry("death frame", Property.DEATH_FRAME),
            entry("exploding frame", Property.GIB_FRAME),
            entry("respawn frame", Property.RAISE_FRAME),
            entry("alert sound", Property.ALERT_SOUND),
            entry("attack sound", Property.ATTACK_SOUND),
            entry("pain sound", Property.PAIN_SOUND),
            entry("death sound", Property.DEATH_SOUND),
            entry("action sound", Property.ACTIVE_SOUND),
            entry("bits", Property.FLAGS),
            entry("mbf21 bits", Property.MBF21_FLAGS),
            entry("fast speed", Property.FAST_SPEED),
            entry("melee range", Property.MELEE_RANGE),
            entry("rip sound", Property.RIP_SOUND),
            entry("dropped item", Property.DROPPED_ITEM),
            entry("infighting group", Property.INFIGHTING_GROUP),
            entry("projectile group", Property.PROJECTILE_GROUP),
            entry("splash group", Property.SPLASH_GROUP));

    private ThingFields() {}

    /** Returns whether there is such a field. */
    static boolean set(Definitions.Builder definitions, PatchField field) {
        Property property = PROPERTIES.get(field.key());
        if (property == null) {
            return false;
        }
        IntConsumer setter = value -> definitions.setThing(field.target().number(), property, value);
        if (property == Property.FLAGS || property == Property.MBF21_FLAGS) {
            setter.accept(field.asFlags(property == Property.FLAGS ? Flags.NAMES : Mbf21Flags.NAMES));
        } else if (property.isFrame()) {
            field.asFrame(definitions, setter);
        } else if (property.isSound()) {
            field.asNamed(definitions::hasSound, Sounds.NONE, setter);
        } else {
            field.asNumber(setter);
        }
        return true;
    }
}
