package doppel.common.doom.map;

import doppel.common.doom.wad.Tokens;
import doppel.common.math.Fixed;
import doppel.common.text.PlainText;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** The fields of one UDMF block, read again for each. */
final class UdmfBlock {
    private static final int MOST_FIELDS = 1024;
    private static final Pattern DECIMAL = Pattern.compile("[+-]?(\\d+\\.?\\d*+|\\.\\d+)(e[+-]?\\d+)?");
    private static final int LONGEST_NUMBER = 64;
    private static final int SAFE_DIGITS = 9;

    private final Tokens tokens;
    private final Map<String, String> fields = new HashMap<>();
    private final Map<String, String> names = new HashMap<>();
    private String kind = "";

    UdmfBlock(Tokens tokens) {
        this.tokens = tokens;
    }

    /** Reads from after the opening brace. */
    void read(String blockKind) {
        kind = blockKind;
        fields.clear();
        while (!tokens.take('}')) {
            String key = tokens.word();
            tokens.expect('=');
            fields.put(key, tokens.value());
            tokens.expect(';');
            if (fields.size() > MOST_FIELDS) {
                throw tokens.error("a block is over the limit of " + MOST_FIELDS + " fields");
            }
        }
    }

    void require(String... keys) {
        for (String key : keys) {
            if (!fields.containsKey(key)) {
                throw tokens.error("a " + kind + " has no " + key);
            }
        }
    }

    boolean has(String key) {
        return fields.containsKey(key);
    }

    int integer(String key, int otherwise) {
        return (int) number(key, otherwise, Integer.MAX_VALUE);
    }

    /** In fixed point, and zero by default. */
    int length(String key) {
        return Fixed.saturate(Math.round(number(key, 0, -Short.MIN_VALUE) * Fixed.ONE));
    }

    private double number(String key, double otherwise, int limit) {
        String text = fields.get(key);
        if (text == null) {
            return otherwise;
        }
        double value = parse(text);
        if (Double.isNaN(value)) {
            throw tokens.error("a " + kind + "'s " + key + " is " + PlainText.quote(text) + ", not a number");
        }
        if (Math.abs(value) > limit) {
            throw tokens.error("a " + kind + "'s " + key + " is " + text + ", over the limit of " + limit);
        }
        return value;
    }

    private static double parse(String text) {
        try {
            if (isSmallWholeNumber(text)) {
                return Integer.parseInt(text);
            }
            if (text.startsWith("0x")) {
                return (double) Long.parseLong(text.substring(2), 16);
            }
            boolean decimal =
                    text.length() <= LONGEST_NUMBER && DECIMAL.matcher(text).matches();
            return decimal ? Double.parseDouble(text) : Double.NaN;
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }

    /** Most values are, and the general way takes several times as long. */
    private static boolean isSmallWholeNumber(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') {
                return false;
            }
        }
        return text.length() <= SAFE_DIGITS;
    }

    /** The bit where the field is true, and otherwise zero. */
    int flag(String key, int bit) {
        String text = fields.get(key);
        if (text == null) {
            return 0;
        }
        if (!text.equals("true") && !text.equals("false")) {
            throw tokens.error("a " + kind + "'s " + key + " is " + PlainText.quote(text) + ", not true or false");
        }
        return text.equals("true") ? bit : 0;
    }

    String texture(String key) {
        return names.computeIfAbsent(
                fields.getOrDefault(key, ""),
                text -> MapValues.textureName(PlainText.line(text).strip().toUpperCase(Locale.ROOT)));
    }
}
