package doppel.server.doom;

import doppel.common.math.Fixed;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Writes a patch from a shorthand. Semicolons part lines, and {@code 2001: 5 2002 SpawnObject 202 90.0} is a frame with
 * its tics, next frame, code pointer and arguments. An argument with a point is in fixed point.
 */
final class PatchText {
    private static final Pattern FRAME = Pattern.compile("(\\d+): (\\S+) (\\S+) (\\S+) ?(.*)");

    private PatchText() {}

    static String of(String shorthand) {
        return shorthand.replace("; ", "\n").lines().map(PatchText::expand).collect(Collectors.joining("\n", "", "\n"));
    }

    private static String expand(String line) {
        Matcher frame = FRAME.matcher(line);
        if (!frame.matches()) {
            return line;
        }
        StringBuilder text = new StringBuilder(
                "Frame %s\nDuration = %s\nNext frame = %s\n".formatted(frame.group(1), frame.group(2), frame.group(3)));
        String[] args =
                frame.group(5).isEmpty() ? new String[0] : frame.group(5).split(" ", -1);
        for (int index = 0; index < args.length; index++) {
            int value = args[index].contains(".")
                    ? (int) (Double.parseDouble(args[index]) * Fixed.ONE)
                    : Integer.parseInt(args[index]);
            text.append("Args").append(index + 1).append(" = ").append(value).append('\n');
        }
        return text + "[CODEPTR]\nFrame " + frame.group(1) + " = " + frame.group(4);
    }
}
