package doppel.common.doom.builtin;

import doppel.common.DoppelException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A keyword and what follows it: a name, points ({@code x,y}) and settings ({@code key=value}), in any order. */
final class Statement {
    private final String place;
    private final String keyword;
    private final List<String> names = new ArrayList<>();
    private final List<PlanPoint> points = new ArrayList<>();
    private final Map<String, String> settings = new LinkedHashMap<>();

    private Statement(String place, String keyword) {
        this.place = place;
        this.keyword = keyword;
    }

    /** Splits a file. An indented line continues the statement above it, and {@code #} starts a comment. */
    static List<Statement> parse(String file, String text) {
        List<Statement> statements = new ArrayList<>();
        int number = 0;
        for (String line : text.lines().toList()) {
            number++;
            String code = line.split("#", -1)[0];
            if (code.isBlank()) {
                continue;
            }
            Deque<String> words = new ArrayDeque<>(List.of(code.strip().split("\\s+", -1)));
            if (statements.isEmpty() || !Character.isWhitespace(code.charAt(0))) {
                statements.add(new Statement(file + ", line " + number, words.remove()));
            }
            words.forEach(statements.get(statements.size() - 1)::add);
        }
        return statements;
    }

    private void add(String word) {
        int equals = word.indexOf('=');
        int comma = word.indexOf(',');
        if (equals >= 0) {
            if (settings.put(word.substring(0, equals), word.substring(equals + 1)) != null) {
                throw error(word.substring(0, equals) + " is set twice");
            }
        } else if (comma >= 0) {
            points.add(new PlanPoint(toNumber(word.substring(0, comma)), toNumber(word.substring(comma + 1))));
        } else {
            names.add(word);
        }
    }

    String keyword() {
        return keyword;
    }

    String name() {
        if (names.size() != 1) {
            throw error(keyword + " needs one name, and has " + names.size());
        }
        return names.get(0);
    }

    List<PlanPoint> points() {
        return points;
    }

    boolean has(String key) {
        return settings.containsKey(key);
    }

    String text(String key) {
        String value = settings.get(key);
        if (value == null) {
            throw error(keyword + " needs " + key + "=");
        }
        return value;
    }

    String text(String key, String otherwise) {
        return settings.getOrDefault(key, otherwise);
    }

    int number(String key) {
        return toNumber(text(key));
    }

    int number(String key, int otherwise) {
        return has(key) ? number(key) : otherwise;
    }

    /** Refuses any other setting, so that a misspelling is not ignored. */
    void allowOnly(List<String> keys) {
        for (String key : settings.keySet()) {
            if (!keys.contains(key)) {
                throw error(keyword + " has no setting \"" + key + "\"; it takes " + String.join(", ", keys));
            }
        }
    }

    /** Takes the settings that this statement leaves open from another. */
    void inherit(Statement style) {
        style.settings.forEach(settings::putIfAbsent);
    }

    int toNumber(String word) {
        try {
            return Short.parseShort(word);
        } catch (NumberFormatException e) {
            throw new DoppelException(place + ": \"" + word + "\" is not a whole number from -32768 to 32767", e);
        }
    }

    DoppelException error(String cause) {
        return new DoppelException(place + ": " + cause);
    }
}
