package doppel.client.doom.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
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
        String text = decode(bytes).replace("\uFEFF", "");
        lines = new ArrayList<>(text.lines().toList());
        lineEnd = text.contains("\r\n") ? "\r\n" : text.isEmpty() ? System.lineSeparator() : "\n";
    }

    /** Windows editors save UTF-16 and their own code page as readily as UTF-8. */
    private static String decode(byte[] bytes) {
        if (bytes.length >= 2 && (bytes[0] & 0xFE) == 0xFE && (bytes[0] ^ bytes[1]) == 1) {
            return new String(bytes, StandardCharsets.UTF_16);
        }
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException e) {
            return new String(bytes, Charset.forName("windows-1252"));
        }
    }

    int lineCount() {
        return lines.size();
    }

    boolean isBlankOrComment(int line) {
        return IGNORED.matcher(lines.get(line)).matches();
    }

    Optional<Assignment> assignment(int line) {
        Matcher assignment = ASSIGNMENT.matcher(lines.get(line));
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
