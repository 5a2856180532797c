package doppel.common.doom.patch;

import doppel.common.doom.wad.Warnings;
import doppel.common.text.PlainText;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.function.IntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One assignment of a patch, with somewhere to say what is wrong with it. */
record PatchField(PatchTarget target, String key, String value, Warnings warnings) {
    private static final Pattern NUMBER = Pattern.compile("([+-]?\\d{1,10}|0[xX]\\p{XDigit}{1,8})(\\s.*)?");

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
        parse(value).ifPresentOrElse(setter, () -> warn("number", "is " + PlainText.quote(value) + ", not a number"));
    }

    /** Takes a number from zero up to the count, which is that of the frames, sounds or sprites. */
    void asIndex(int count, int none, IntConsumer setter) {
        asNumber(index -> {
            boolean exists = index >= 0 && index < count;
            if (!exists) {
                warn("index", "is " + index + ", which Doppel does not have");
            }
            setter.accept(exists ? index : none);
        });
    }

    void warnUnknown() {
        warn("field", "is ignored: Doppel does not know this field (MBF21?)");
    }

    void warn(String kind, String predicate) {
        warnings.add(kind, target + ": " + PlainText.quote(key) + " " + predicate);
    }
}
