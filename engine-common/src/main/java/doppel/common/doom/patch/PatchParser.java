package doppel.common.doom.patch;

import doppel.common.doom.wad.MapNames;
import doppel.common.doom.wad.Warnings;
import doppel.common.text.PlainText;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the text of a DEHACKED or BEX patch. It knows the layout; {@link Dehacked} knows what the fields mean. */
final class PatchParser {
    private static final Pattern BLANKS = Pattern.compile("\\s+");
    private static final Pattern BLOCK = Pattern.compile("([a-z]+) (\\d{1,9})(?!\\d) ?(.*)", Pattern.DOTALL);
    private static final String BLOCK_KINDS = "(thing|frame|pointer|weapon|ammo|sound|misc|cheat|text)";
    private static final Pattern HEADING =
            Pattern.compile("(?i)\\n(" + BLOCK_KINDS + " \\d|\\[(codeptr|strings|pars)])");
    private static final int LONGEST_HEADING = 12;
    private static final char NO_BREAK_SPACE = 0xa0;
    private static final Pattern BROKEN_HEADING = Pattern.compile(BLOCK_KINDS + " ");
    private static final Pattern POINTER_FRAME = Pattern.compile("\\( ?[a-z]+ (\\d{1,9})(?!\\d)");
    private static final Pattern INCLUDE = Pattern.compile("include (notext )?\"?([^ \".#]{1,8})");
    private static final Pattern LENGTH = Pattern.compile("\\d{1,9}(?!\\d)");
    private static final Pattern CODE_POINTER = Pattern.compile("frame (\\d{1,9})");
    private static final Pattern PAR = Pattern.compile("par (?:(\\d{1,3}) )?(\\d{1,3}) (\\d{1,7})(?: ?#.*)?");
    private static final Pattern FIELD_NAME = Pattern.compile("[a-z0-9][a-z0-9 #/_.-]*");

    private final String text;
    private final Warnings warnings;
    private final Function<String, Optional<String>> lumps;
    private final Patch patch;

    /** Takes the assignments of the block or section being read. */
    private BiConsumer<String, String> section = this::preamble;

    private boolean inStrings;
    private boolean skipsTextBlocks;
    private int at;
    private int lineNumber;

    PatchParser(String text, Function<String, Optional<String>> lumps, Patch patch, Warnings warnings) {
        this.lumps = lumps;
        this.patch = patch;
        this.text = text;
        this.warnings = warnings;
    }

    Patch parse() {
        while (at < text.length()) {
            String line = nextLine();
            int equals = line.indexOf('=');
            if (line.isEmpty() || line.startsWith("#") || line.startsWith("//")) {
                continue;
            }
            if (equals > 0
                    && FIELD_NAME.matcher(plain(line.substring(0, equals))).matches()) {
                String value = line.substring(equals + 1).strip();
                section.accept(plain(line.substring(0, equals)), inStrings ? continued(value) : withoutComment(value));
            } else {
                heading(line);
            }
        }
        return patch;
    }

    private String nextLine() {
        int end = text.indexOf('\n', at);
        String line = text.substring(at, end < 0 ? text.length() : end);
        at = end < 0 ? text.length() : end + 1;
        lineNumber++;
        return line.replace(NO_BREAK_SPACE, ' ').strip();
    }

    private static String plain(String words) {
        return BLANKS.matcher(words.strip()).replaceAll(" ").toLowerCase(Locale.ROOT);
    }

    private static String withoutComment(String value) {
        int comment = value.indexOf('#');
        return comment < 0 ? value : value.substring(0, comment).strip();
    }

    private String continued(String start) {
        StringBuilder value = new StringBuilder();
        String line = start;
        while (BexEscapes.continues(line)) {
            value.append(line, 0, line.length() - 1);
            line = nextLine();
        }
        return BexEscapes.unescape(value.append(line).toString());
    }

    private void heading(String line) {
        String words = plain(line);
        Matcher par = PAR.matcher(words);
        Matcher block = BLOCK.matcher(words);
        if (par.matches()) {
            int map = Integer.parseInt(par.group(2));
            String name = par.group(1) == null ? MapNames.of(map) : MapNames.of(Integer.parseInt(par.group(1)), map);
            patch.parSeconds.put(name, Integer.parseInt(par.group(3)));
        } else if (words.startsWith("[")) {
            startSection(withoutComment(words));
        } else if (words.startsWith("include ")) {
            include(words, line);
        } else if (block.matches()) {
            startBlock(block.group(1), Integer.parseInt(block.group(2)), block.group(3), line);
        } else if (BROKEN_HEADING.matcher(words).lookingAt()) {
            // Its fields must not fall to the block before it.
            section = ignored(PlainText.quote(line));
        } else if (!words.startsWith("patch file for")) {
            notUnderstood(line);
        }
    }

    /** A file's name stands for the lump that it would make. An included patch includes no further one. */
    private void include(String words, String line) {
        Matcher include = INCLUDE.matcher(words);
        Optional<String> included =
                include.lookingAt() ? lumps.apply(include.group(2).toUpperCase(Locale.ROOT)) : Optional.empty();
        if (included.isEmpty()) {
            warnings.add(
                    "include",
                    "INCLUDE is not followed, as no lump is there for " + PlainText.quote(line)
                            + "; give that patch with --file");
            return;
        }
        PatchParser parser = new PatchParser(included.get(), name -> Optional.empty(), patch, warnings);
        parser.skipsTextBlocks = include.group(1) != null;
        parser.parse();
    }

    private void startSection(String name) {
        inStrings = name.equals("[strings]");
        section = switch (name) {
            case "[strings]" -> (key, value) -> patch.strings.put(key.toUpperCase(Locale.ROOT), value.strip());
            case "[codeptr]" -> this::codePointer;
            case "[sprites]" ->
                (key, value) -> patch.sprites.put(key.toUpperCase(Locale.ROOT), value.toUpperCase(Locale.ROOT));
            case "[sounds]" -> (key, value) -> patch.sounds.put(key, value.toLowerCase(Locale.ROOT));
            case "[music]" -> (key, value) -> TextReplacement.renameSong(patch, key, value);
            case "[pars]" -> (key, value) -> notUnderstood(key);
            default -> ignored("the section " + PlainText.quote(name.toUpperCase(Locale.ROOT)));
        };
    }

    private void startBlock(String kind, int number, String rest, String line) {
        inStrings = false;
        section = switch (kind) {
            case "thing", "frame", "weapon", "ammo", "sound", "misc" ->
                patch.block(new PatchTarget(PatchTarget.Kind.valueOf(kind.toUpperCase(Locale.ROOT)), number))::put;
            case "pointer" -> pointer(rest, line);
            case "text" -> replaceText(number, rest, line);
            // The codes stay those that players know.
            case "cheat" -> (key, value) -> {};
            default -> ignored(PlainText.quote(line));
        };
    }

    private BiConsumer<String, String> pointer(String rest, String line) {
        Matcher frame = POINTER_FRAME.matcher(rest);
        if (!frame.find()) {
            return ignored(PlainText.quote(line));
        }
        PatchTarget target = new PatchTarget(PatchTarget.Kind.FRAME, Integer.parseInt(frame.group(1)));
        return (key, value) -> patch.block(target).put(key.equals("codep frame") ? Patch.ACTION : key, value);
    }

    private void codePointer(String key, String action) {
        Matcher frame = CODE_POINTER.matcher(key);
        if (frame.matches()) {
            patch.block(new PatchTarget(PatchTarget.Kind.FRAME, Integer.parseInt(frame.group(1))))
                    .put(Patch.ACTION, action);
        } else {
            notUnderstood(key);
        }
    }

    /** The two texts follow the heading with nothing between them. An editor may have trimmed the last one's end. */
    private BiConsumer<String, String> replaceText(int originalLength, String rest, String line) {
        Matcher length = LENGTH.matcher(rest);
        if (!length.lookingAt() || originalLength > text.length() - at) {
            return ignored(PlainText.quote(line));
        }
        int middle = at + originalLength;
        int end = (int) Math.min(text.length(), middle + Long.parseLong(length.group()));
        end = beforeNextBlock(middle, end);
        if (!skipsTextBlocks) {
            TextReplacement.apply(patch, text.substring(at, middle), text.substring(middle, end));
        }
        lineNumber +=
                (int) text.substring(at, end).chars().filter(c -> c == '\n').count();
        at = end;
        return (key, value) -> notUnderstood(key);
    }

    /** Where trailing spaces were trimmed, the stated length reaches into the next heading. */
    private int beforeNextBlock(int start, int end) {
        Matcher heading = HEADING.matcher(text).region(start, Math.min(text.length(), end + LONGEST_HEADING));
        return heading.find() && heading.start() < end ? heading.start() : end;
    }

    private void preamble(String key, String value) {
        if (!key.equals("doom version") && !key.equals("patch format")) {
            notUnderstood(key);
        }
    }

    private BiConsumer<String, String> ignored(String what) {
        warnings.add("ignored", what, "line " + lineNumber + ": " + what + " is not supported, and is ignored");
        return (key, value) -> {};
    }

    private void notUnderstood(String line) {
        warnings.add("not understood", "line " + lineNumber + ": " + PlainText.quote(line) + " is not understood");
    }
}
