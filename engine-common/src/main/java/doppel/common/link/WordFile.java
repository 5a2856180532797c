package doppel.common.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.DoppelException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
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
        List<String> texts = text(file).lines().map(String::strip).toList();
        return IntStream.range(0, texts.size())
                .filter(index ->
                        !texts.get(index).isEmpty() && !texts.get(index).startsWith("#"))
                .mapToObj(index ->
                        new Line(file, index + 1, List.of(texts.get(index).split("\\s+"))))
                .toList();
    }

    /** A file's text, without its byte-order mark: from UTF-16, UTF-8, or failing that Windows' Western encoding. */
    public static String text(Path file) {
        try {
            byte[] bytes = Files.readAllBytes(file);
            boolean wide = bytes.length > 1 && (bytes[0] & bytes[1] & 0xFE) == 0xFE;
            String text = new String(bytes, wide ? StandardCharsets.UTF_16 : UTF_8);
            boolean legacy = !wide && !Arrays.equals(text.getBytes(UTF_8), bytes);
            return legacy ? new String(bytes, Charset.forName("windows-1252")) : text.replaceFirst("^\uFEFF", "");
        } catch (IOException e) {
            throw DoppelException.ofFile("cannot read", file, e);
        }
    }
}
