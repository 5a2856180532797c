package doppel.client.doom.screen;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Names for the files that a player makes with one key. */
public final class FileNames {
    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("uuuu-MM-dd_HH.mm.ss", Locale.ROOT);
    private static final int SUBJECT_CHARACTERS = 16;

    private FileNames() {}

    /** Such as {@code MAP01_2030-01-31_18.05.59}. The subject may be a stranger's text. */
    public static String stamped(String subject) {
        String plain = subject.replaceAll("[^A-Za-z0-9]", "");
        return plain.substring(0, Math.min(SUBJECT_CHARACTERS, plain.length())) + "_"
                + STAMP.format(LocalDateTime.now(ZoneId.systemDefault()));
    }

    /** A stamped name in a folder that no file has yet. */
    public static Path unused(Path folder, String subject, String ending) {
        String name = stamped(subject);
        Path file = folder.resolve(name + ending);
        for (int copy = 2; Files.exists(file); copy++) {
            file = folder.resolve(name + "_" + copy + ending);
        }
        return file;
    }
}
