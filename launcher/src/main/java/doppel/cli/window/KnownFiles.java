package doppel.cli.window;

import doppel.common.doom.content.Library;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** Files that a game or a demo may use, which it names by their hashes. */
final class KnownFiles {
    @Option(
            names = {"--iwad", "--file"},
            paramLabel = "FILE",
            description = "A file that it may use, if it is not where WADs usually are.")
    private List<Path> files = new ArrayList<>();

    void showTo(Library library) {
        List<Path> given = files.stream()
                .filter(file -> !file.toString().equals(Library.BUILTIN))
                .toList();
        if (!given.isEmpty()) {
            library.remember(null, given);
        }
    }
}
