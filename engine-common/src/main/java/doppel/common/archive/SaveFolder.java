package doppel.common.archive;

import doppel.common.DoppelException;
import doppel.common.text.PlainText;
import doppel.common.wire.Packet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A folder of saves, known by name. No name leads out of it. */
public record SaveFolder(Path path) {
    /** Stands for the newest save. */
    public static final String LATEST = "latest";

    private static final int AUTOSAVES = 3;

    /** Where the save of this name is, or would be. */
    public Path fileOf(String name) {
        String bare = nameOf(name);
        if (!PlainText.isFileName(bare)) {
            throw new DoppelException(
                    "\"" + PlainText.line(name, 80)
                            + "\" cannot be a save's name; use up to 56 characters, with none of / \\ : * ? \" < > | and no dot at either end");
        }
        return path.resolve(bare + SaveFile.ENDING);
    }

    public static String nameOf(String fileName) {
        return fileName.endsWith(SaveFile.ENDING)
                ? fileName.substring(0, fileName.length() - SaveFile.ENDING.length())
                : fileName;
    }

    /** An existing save, by name or as {@link #LATEST}. */
    public Path find(String name) {
        Path file = fileOf(name);
        if (Files.exists(file)) {
            return file;
        }
        if (name.equals(LATEST)) {
            return list().stream().findFirst().orElseThrow(() -> new DoppelException("there is no save in " + path));
        }
        throw new DoppelException("there is no save named " + name + " in " + path);
    }

    /** Newest first. */
    public List<Path> list() {
        return newestFirst(path, SaveFile.ENDING);
    }

    public static List<Path> newestFirst(Path folder, String ending) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(ending))
                    .sorted(Comparator.comparingLong(SaveFolder::modified).reversed())
                    .toList();
        } catch (IOException e) {
            throw DoppelException.ofFile("cannot list", folder, e);
        }
    }

    /** The name of the autosave that is unused or oldest. */
    public String nextAutosave(String prefix) {
        return IntStream.rangeClosed(1, AUTOSAVES)
                .mapToObj(number -> prefix + "-" + number)
                .min(Comparator.comparingLong(name -> modified(fileOf(name))))
                .orElseThrow();
    }

    /**
     * Keeps a server's copy of a save, with this player's own picture if given. It replaces an earlier save of the same
     * name only if that was of the same game, so no server can overwrite a player's other saves.
     */
    public Path keep(Packet.SaveCopy copy, Optional<byte[]> screenshot) {
        Map<String, byte[]> entries = SaveFile.entries(copy.file());
        String lineage =
                Meta.fromJson(entries.getOrDefault(Meta.ENTRY, new byte[0])).lineage();
        screenshot.ifPresent(jpeg -> entries.put(SaveFile.SCREENSHOT, jpeg));
        Path first = fileOf(copy.name());
        Path file = first;
        for (int number = 2; Files.exists(file) && !isOf(lineage, file); number++) {
            file = first.resolveSibling(nameOf(copy.name()) + "-" + number + SaveFile.ENDING);
        }
        AtomicFile.write(file, ZipWriter.zip(entries));
        return file;
    }

    private static boolean isOf(String lineage, Path file) {
        try {
            return Meta.of(file).lineage().equals(lineage);
        } catch (DoppelException unreadable) {
            return false;
        }
    }

    /** Zero for a file that is not there. */
    private static long modified(Path file) {
        return file.toFile().lastModified();
    }
}
