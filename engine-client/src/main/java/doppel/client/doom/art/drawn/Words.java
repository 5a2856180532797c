package doppel.client.doom.art.drawn;

import doppel.common.DoppelException;
import doppel.common.text.BundledText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.joml.Vector3f;

/** One line of a resource, read word by word. Errors name the file and the line. */
final class Words {
    private final String file;
    private final int lineNumber;
    private final String line;
    private int at;

    private Words(String file, int lineNumber, String line) {
        this.file = file;
        this.lineNumber = lineNumber;
        this.line = line;
    }

    /** A line at the margin, and the indented lines under it. Lines are only split into words when they are used. */
    record Block(Words heading, List<Words> body) {}

    static List<Block> blocks(String file) {
        return blocks(file, BundledText.read(Words.class, file));
    }

    static List<Block> blocks(String file, String text) {
        List<Block> blocks = new ArrayList<>();
        int number = 0;
        for (String line : text.lines().toList()) {
            Words words = new Words(file, ++number, line.strip());
            if (!words.hasNext() || words.line.startsWith("#")) {
                continue;
            }
            if (line.charAt(0) == ' ' && !blocks.isEmpty()) {
                blocks.get(blocks.size() - 1).body().add(words);
            } else {
                blocks.add(new Block(words, new ArrayList<>()));
            }
        }
        return blocks;
    }

    /** The words that are left, to be read again without disturbing this line. */
    Words copy() {
        return new Words(file, lineNumber, line.substring(at));
    }

    boolean hasNext() {
        return at < line.length();
    }

    String next() {
        if (!hasNext()) {
            throw error("the line ends too soon");
        }
        int start = at;
        int end = line.indexOf(' ', at);
        end = end < 0 ? line.length() : end;
        at = end;
        while (hasNext() && line.charAt(at) == ' ') {
            at++;
        }
        return line.substring(start, end);
    }

    List<String> rest() {
        List<String> words = new ArrayList<>();
        while (hasNext()) {
            words.add(next());
        }
        return words;
    }

    boolean nextIsNumber() {
        return hasNext() && (Character.isDigit(line.charAt(at)) || line.charAt(at) == '-');
    }

    float number() {
        return toNumber(next());
    }

    int whole() {
        return Math.round(number());
    }

    float percent() {
        return number() / 100;
    }

    /** Two whole numbers, written {@code x,y}. One number stands for both. */
    record Pair(int x, int y) {}

    Pair pair() {
        Vector3f vector = vector();
        return new Pair(Math.round(vector.x), Math.round(vector.y));
    }

    Vector3f vector() {
        return toVector(next());
    }

    /** Reads {@code x,y,z}. One number stands for all three. */
    Vector3f toVector(String word) {
        String[] parts = word.split(",", -1);
        if (parts.length == 1) {
            return new Vector3f(toNumber(word));
        }
        return new Vector3f(toNumber(parts[0]), toNumber(parts[1]), parts.length > 2 ? toNumber(parts[2]) : 0);
    }

    float toNumber(String word) {
        try {
            return Float.parseFloat(word);
        } catch (NumberFormatException e) {
            throw new DoppelException(file + ", line " + lineNumber + ": \"" + word + "\" is not a number", e);
        }
    }

    <E extends Enum<E>> E choice(Class<E> type, String word) {
        for (E constant : type.getEnumConstants()) {
            if (constant.name().equalsIgnoreCase(word)) {
                return constant;
            }
        }
        throw error("there is no " + type.getSimpleName().toLowerCase(Locale.ROOT) + " called \"" + word + "\"");
    }

    DoppelException error(String cause) {
        return new DoppelException(file + ", line " + lineNumber + ": " + cause);
    }
}
