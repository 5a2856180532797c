package doppel.client.doom.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.text.TextFile;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The lines of a settings file, which can be changed one at a time so that all else stays as its owner wrote it. */
final class SettingsText {
    private static final Pattern ASSIGNMENT = Pattern.compile("\\h*([\\w.-]+)\\h*[=:]\\h*(.*?)\\h*");
    private static final Pattern IGNORED = Pattern.compile("\\h*([#;].*|//.*|\\[.*]\\h*)?");
    private static final Pattern VALUE_AND_COMMENT = Pattern.compile("(?:\"(.*)\"|'(.*)'|(.*?))((?:(?:^|\\h+)#.*)?)");

    /** A {@code key = value} line, with its key in the usual spelling. */
    record Assignment(String key, String value, String comment) {}

    private final List<String> lines;
    private final String lineEnd;

    SettingsText(byte[] bytes) {
        String text = TextFile.decode(bytes);
        lines = new ArrayList<>(text.lines().toList());
        boolean hasReturns = new String(bytes, StandardCharsets.ISO_8859_1).indexOf('\r') >= 0;
        lineEnd = hasReturns ? "\r\n" : text.isEmpty() ? System.lineSeparator() : "\n";
    }

    int lineCount() {
        return lines.size();
    }

    boolean isBlankOrComment(int line) {
        return IGNORED.matcher(lines.get(line)).matches();
    }

    Optional<Assignment> assignment(int line) {
        // What cannot be seen must not make a name, and so a player's key, a different one.
        String visible = lines.get(line).replaceAll("\\h", " ").replaceAll("\\p{Cc}", "");
        Matcher assignment = ASSIGNMENT.matcher(visible);
        if (!assignment.matches()) {
            return Optional.empty();
        }
        Matcher parts = VALUE_AND_COMMENT.matcher(assignment.group(2));
        if (!parts.matches()) {
            return Optional.empty();
        }
        String value = Objects.requireNonNullElse(
                parts.group(1), parts.group(2) != null ? parts.group(2) : Objects.toString(parts.group(3)));
        return Optional.of(new Assignment(usualSpelling(assignment.group(1)), value, parts.group(4)));
    }

    static String usualSpelling(String key) {
        return key.toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Rewrites the last line with this key, which is the one that counts, or adds one under its help. */
    void put(String key, String value, String help) {
        boolean needsQuotes = value.matches("[\\h\"'].*|.*\\h|.*#.*");
        String written = (key + " = " + (needsQuotes ? '"' + value + '"' : value)).stripTrailing();
        for (int line = lines.size() - 1; line >= 0; line--) {
            Optional<Assignment> old =
                    assignment(line).filter(found -> found.key().equals(key));
            if (old.isPresent()) {
                lines.set(line, (written + " " + old.get().comment().strip()).stripTrailing());
                return;
            }
        }
        if (!lines.isEmpty()) {
            lines.add("");
        }
        lines.add("# " + help);
        lines.add(written);
    }

    byte[] toBytes() {
        return (String.join(lineEnd, lines) + lineEnd).getBytes(UTF_8);
    }
}
