package doppel.cli.config;

import doppel.common.DoppelException;
import doppel.common.text.PlainText;
import java.nio.file.Path;
import java.util.List;
import org.tomlj.Toml;
import org.tomlj.TomlPosition;

/**
 * Words a config file's errors by their lines, which come from tomlj. The values come from Jackson, which keeps no
 * positions but takes more, such as a password of thirty digits without quotes.
 */
record ConfigErrors(Path file, String text) {
    private static final int QUOTED_CHARACTERS = 60;

    /** @param room the table that holds the key; empty for the top of the file */
    DoppelException atKey(String room, String key, String problem) {
        TomlPosition position =
                Toml.parse(text).inputPositionOf(room.isEmpty() ? List.of(key) : List.of(ConfigFile.ROOMS, room, key));
        return at(position == null ? firstFault(1) : position.line(), problem);
    }

    private int firstFault(int otherwise) {
        return Toml.parse(text).errors().stream()
                .findFirst()
                .map(error -> error.position().line())
                .orElse(otherwise);
    }

    DoppelException ofSyntax(int reported, String problem) {
        List<String> lines = text.lines().toList();
        // Jackson notices a repeated key only when it has read on to the next one.
        int number = Math.max(
                1, Math.min(problem.startsWith("Duplicate key") ? firstFault(reported) : reported, lines.size()));
        String line = lines.get(number - 1).strip();
        String shown = line.matches("(?i)password\\b.*") ? "password" : PlainText.line(line, QUOTED_CHARACTERS);
        return at(number, shown + ": " + advice(line, problem));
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
