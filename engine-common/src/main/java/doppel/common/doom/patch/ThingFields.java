package doppel.common.doom.patch;

import static java.util.Map.entry;

import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.ThingDef.Property;
import doppel.common.text.PlainText;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.IntConsumer;
import java.util.regex.Pattern;

/** The fields of a patch's Thing block. */
final class ThingFields {
    private static final Pattern BETWEEN_FLAGS = Pattern.compile("[\\s+|,]+");

    /** MBF's TOUCHY, BOUNCES and FRIEND. */
    private static final int IDLE_FLAGS = 7 << 28;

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
            entry("bits", Property.FLAGS));

    private static final Map<String, String> OLD_FLAG_NAMES = Map.of(
            "TRANSLATION", "TRANSLATION1",
            "UNUSED1", "TRANSLATION2",
            "UNUSED2", "TOUCHY",
            "UNUSED3", "BOUNCES",
            "UNUSED4", "FRIEND");

    private ThingFields() {}

    static void set(Definitions.Builder definitions, PatchField field, int frameCount, int soundCount) {
        Property property = PROPERTIES.get(field.key());
        if (property == null) {
            field.warnUnknown();
            return;
        }
        IntConsumer setter = value -> definitions.setThing(field.target().number(), property, value);
        if (property == Property.FLAGS) {
            setter.accept(flags(field));
        } else if (property.isFrame() || property.isSound()) {
            field.asIndex(property.isFrame() ? frameCount : soundCount, 0, setter);
        } else {
            field.asNumber(setter);
        }
    }

    private static int flags(PatchField field) {
        int flags = 0;
        for (String word : BETWEEN_FLAGS.split(field.value().toUpperCase(Locale.ROOT), -1)) {
            OptionalInt number = PatchField.parse(word);
            OptionalInt bits = number.isPresent() ? number : Flags.named(OLD_FLAG_NAMES.getOrDefault(word, word));
            if (bits.isEmpty() && !word.isEmpty()) {
                field.warn("flag", "has the unknown flag " + PlainText.quote(word));
            }
            flags |= bits.orElse(0);
        }
        if ((flags & IDLE_FLAGS) != 0) {
            field.warn("idle flag", "has MBF's TOUCHY, BOUNCES or FRIEND, which Doppel ignores");
        }
        return flags;
    }
}
