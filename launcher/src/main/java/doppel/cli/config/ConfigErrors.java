package doppel.cli.config;

import doppel.common.DoppelException;
import doppel.common.text.PlainText;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds where in a file's text a key stands, which the TOML parser does not keep, and words errors by it. */
record ConfigErrors(Path file, List<String> lines) {
    private static final int QUOTED_CHARACTERS = 60;

    /** @param room the table that holds the key; empty for the top of the file */
    DoppelException atKey(String room, String key, String problem) {
        int from = room.isEmpty() ? 0 : lineOf(room, 0);
        return at(lineOf(key, from) + 1, problem);
    }

    /** The first line from this one on that has the word as a key or as a part of a table's name. */
    private int lineOf(String word, int from) {
        Pattern use = Pattern.compile(
                "^(?:[^#=]*[\\s.\\[]|[^#]*[{,]\\s*)?[\"']?" + Pattern.quote(word) + "[\"']?\\s*[=.\\]]");
        return IntStream.range(from, lines.size())
                .filter(index -> use.matcher(lines.get(index)).find())
                .findFirst()
                .orElse(from);
    }

    DoppelException ofSyntax(int reported, String problem) {
        int number = Math.max(1, Math.min(reported, lines.size()));
        if (problem.startsWith("Duplicate key")) {
            number = repeatedKey(number);
        }
        String line = lines.isEmpty() ? "" : lines.get(number - 1).strip();
        String shown = line.matches("(?i)password\\b.*") ? "password" : PlainText.line(line, QUOTED_CHARACTERS);
        return at(number, shown + ": " + advice(line, problem));
    }

    /** The parser notices a repeated key only when it has read on to the next one. */
    private int repeatedKey(int reported) {
        Set<String> seen = new HashSet<>();
        for (int index = 0; index < reported; index++) {
            String line = lines.get(index).strip();
            if (line.startsWith("[")) {
                seen.clear();
            } else if (line.matches("[^#]+=.*") && !seen.add(line.split("=", 2)[0].strip())) {
                return index + 1;
            }
        }
        return reported;
    }

    private static String advice(String line, String problem) {
        if (problem.startsWith("Duplicate key")) {
            return "the key is given twice; for several values write [\"a\", \"b\"]";
        }
        if (line.matches(".*[\u201C\u201D\u2018\u2019].*")) {
            return "these are curly quotes; use straight ones";
        }
        if (line.contains("\u00A0")) {
            return "it has a no-break space, as text from a web page does; type an ordinary one";
        }
        if (line.matches("[^']*\".*\\\\.*")) {
            return "a backslash starts an escape; put the text in 'single quotes'";
        }
        if (line.matches("(?i)[\\w-]+\\s*=\\s*(yes|no|on|off|true|false)\\s*(#.*)?")) {
            return "write true or false, in small letters";
        }
        if (line.matches("[\\w-]+\\s*=\\s*[^\"'\\[{\\s].*")) {
            return "a text needs \"quotes\" around it, and a number is digits only";
        }
        return line.contains("=") || line.startsWith("[")
                ? "this is not TOML (" + problem + ")"
                : "write it as KEY = VALUE";
    }

    private DoppelException at(int number, String problem) {
        return new DoppelException(file + ", line " + number + ": " + problem);
    }
}
