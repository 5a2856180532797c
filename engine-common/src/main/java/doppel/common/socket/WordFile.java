package doppel.common.socket;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.DoppelException;
import doppel.common.archive.AtomicFile;
import doppel.common.text.TextFile;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A list that people also edit by hand: words on lines, with {@code #} comments, in whatever their editor saved. */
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

    /**
     * Takes lines out of the file as it is now, and adds others. Its comments stay, and so does what another process
     * writes through this meanwhile.
     *
     * @return whether any line was taken out
     */
    public static synchronized boolean edit(Path file, Predicate<Line> unwanted, List<String> added) {
        try {
            Path real = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
            Path lock =
                    Files.createDirectories(real.resolve("..").normalize()).resolve("." + real.getFileName() + ".lock");
            try (FileChannel guard = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                guard.lock();
                List<String> texts = new ArrayList<>(textsOf(file));
                List<Line> gone = parse(file, texts).stream().filter(unwanted).toList();
                for (int index = gone.size() - 1; index >= 0; index--) {
                    texts.remove(gone.get(index).number() - 1);
                }
                if (texts.addAll(added) || !gone.isEmpty()) {
                    AtomicFile.write(
                            real,
                            texts.stream()
                                    .map(text -> text + "\n")
                                    .collect(Collectors.joining())
                                    .getBytes(UTF_8));
                }
                return !gone.isEmpty();
            }
        } catch (IOException e) {
            throw DoppelException.ofFile("cannot write", file, e);
        }
    }

    private static List<String> textsOf(Path file) {
        return Files.exists(file) ? TextFile.read(file).lines().toList() : List.of();
    }

    /** A file that is not there has no lines. */
    public static List<Line> read(Path file) {
        return parse(file, textsOf(file));
    }

    private static List<Line> parse(Path file, List<String> raw) {
        List<String> texts = raw.stream().map(String::strip).toList();
        return IntStream.range(0, texts.size())
                .filter(index ->
                        !texts.get(index).isEmpty() && !texts.get(index).startsWith("#"))
                .mapToObj(index ->
                        new Line(file, index + 1, List.of(texts.get(index).split("\\s+"))))
                .toList();
    }
}
