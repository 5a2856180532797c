package doppel.common.socket;

import doppel.common.DoppelException;
import doppel.common.text.TextFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** Reads a list that people also edit by hand: words on lines, with {@code #} comments, in whatever their editor saved. */
public final class WordFile {
    /** A line that has something on it. */
    public record Line(Path file, int number, List<String> words) {
        public DoppelException wrong(String expectation) {
            return new DoppelException(file + ", line " + number + ": " + expectation);
        }

        /** The words from this one on, as one text. */
        public String from(int word) {
            return String.join(" ", words.subList(Math.min(word, words.size()), words.size()));
        }
    }

    private WordFile() {}

    /** A file that is not there has no lines. */
    public static List<Line> read(Path file) {
        if (!Files.exists(file)) {
            return List.of();
        }
        List<String> texts = TextFile.read(file).lines().map(String::strip).toList();
        return IntStream.range(0, texts.size())
                .filter(index ->
                        !texts.get(index).isEmpty() && !texts.get(index).startsWith("#"))
                .mapToObj(index ->
                        new Line(file, index + 1, List.of(texts.get(index).split("\\s+"))))
                .toList();
    }
}
