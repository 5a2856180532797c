package doppel.common.doom.patch;

import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.FlagNames;
import doppel.common.doom.wad.Warnings;
import doppel.common.text.PlainText;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One assignment of a patch, with somewhere to say what is wrong with it. */
record PatchField(PatchTarget target, String key, String value, Warnings warnings) {
    private static final Pattern NUMBER = Pattern.compile("([+-]?\\d{1,10}|0[xX]\\p{XDigit}{1,8})(\\s.*)?");

    private static final Pattern BETWEEN_FLAGS = Pattern.compile("[\\s+|,]+");
    private static final Map<String, String> OLD_FLAG_NAMES = Map.of(
            "TRANSLATION", "TRANSLATION1",
            "UNUSED1", "TRANSLATION2",
            "UNUSED2", "TOUCHY",
            "UNUSED3", "BOUNCES",
            "UNUSED4", "FRIEND");

    /** Flags are written signed or unsigned, so the number wraps. */
    static OptionalInt parse(String text) {
        Matcher number = NUMBER.matcher(text);
        if (!number.matches()) {
            return OptionalInt.empty();
        }
        String digits = number.group(1).toLowerCase(Locale.ROOT);
        return OptionalInt.of(
                (int) (digits.startsWith("0x") ? Long.parseLong(digits.substring(2), 16) : Long.parseLong(digits)));
    }

    void asNumber(IntConsumer setter) {
        parse(value)
                .ifPresentOrElse(setter, () -> warn("number", key, "is " + PlainText.quote(value) + ", not a number"));
    }

    /** Takes 0 in place of a frame that cannot exist. */
    void asFrame(Definitions.Builder definitions, IntConsumer setter) {
        asNumber(number -> {
            if (definitions.frameOrNone(number) != number) {
                warn("frame", key, "is " + number + ", a frame that the patch does not define");
            }
            setter.accept(definitions.frameOrNone(number));
        });
    }

    /** Takes the number of a sprite or a sound, or else {@code none}. */
    void asNamed(IntPredicate hasName, int none, IntConsumer setter) {
        asNumber(number -> {
            if (!hasName.test(number)) {
                warn("nameless", key, "is " + number + ", which has no name in [SPRITES] or [SOUNDS]");
            }
            setter.accept(hasName.test(number) ? number : none);
        });
    }

    /** Flags are numbers and names, joined by almost anything. */
    int asFlags(FlagNames names) {
        int flags = 0;
        for (String word : BETWEEN_FLAGS.split(value.toUpperCase(Locale.ROOT), -1)) {
            OptionalInt number = parse(word);
            OptionalInt bits = number.isPresent() ? number : names.named(OLD_FLAG_NAMES.getOrDefault(word, word));
            if (bits.isEmpty() && !word.isEmpty()) {
                warn("flag", word, "has the unknown flag " + PlainText.quote(word));
            }
            flags |= bits.orElse(0);
        }
        return flags;
    }

    void warn(String kind, String cause, String predicate) {
        warnings.add(kind, cause, target + ": " + PlainText.quote(key) + " " + predicate);
    }
}
