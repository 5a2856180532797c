package doppel.common.doom.content;

import doppel.common.DoppelException;
import doppel.common.game.ContentFile;
import doppel.common.text.PlainText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A game's files by hash, with a form as one line of text. That names no path, so it can travel in a world. */
public record FileSet(List<ContentFile> files) {
    private static final Pattern FILE = Pattern.compile("(base|added)/([0-9a-f]{64})/(\\d{1,18})/([^/]+)");
    private static final String NO_FILES = "/" + Library.BUILTIN;

    /**
     * Finds files by the names that an operator gave.
     *
     * @param iwad null for that of the present content
     * @param names null for its other files
     */
    public static FileSet named(Content present, @Nullable String iwad, @Nullable List<String> names) {
        List<Path> paths = present.paths();
        String base = iwad != null
                ? iwad
                : present.isBuiltin() ? Library.BUILTIN : paths.get(0).toString();
        Library library = present.library();
        for (Path path : paths) {
            library = library.beside(path);
        }
        List<Path> added = names == null
                ? paths.subList(present.isBuiltin() ? 0 : 1, paths.size())
                : names.stream().map(Library::pathOf).toList();
        return new FileSet(library.open(base, added).files());
    }

    public static FileSet parse(String text) {
        List<ContentFile> files = new ArrayList<>();
        for (String part : text.equals(NO_FILES) ? new String[0] : text.split("\\|", -1)) {
            Matcher file = FILE.matcher(part);
            if (!file.matches()) {
                throw new DoppelException(PlainText.quote(part) + " names no file");
            }
            files.add(new ContentFile(
                    file.group(4),
                    Long.parseLong(file.group(3)),
                    file.group(2),
                    file.group(1).equals("base")));
        }
        return new FileSet(files);
    }

    /** The names of the base game's file, or of the others. */
    public String names(boolean base) {
        return files.stream()
                .filter(file -> file.base() == base)
                .map(ContentFile::name)
                .collect(Collectors.joining(", "));
    }

    @Override
    public String toString() {
        return files.isEmpty()
                ? NO_FILES
                : files.stream()
                        .map(file -> String.join(
                                "/",
                                file.base() ? "base" : "added",
                                file.sha256(),
                                String.valueOf(file.size()),
                                PlainText.line(file.name()).replaceAll("[|=]", "_")))
                        .collect(Collectors.joining("|"));
    }
}
