package doppel.common.archive;

import doppel.common.DoppelException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A save or a demo in a folder.
 *
 * @param date when a save was made, or when a demo was last written to
 */
public record StoredFile(Path file, Meta meta, Instant date, long bytes) {
    /** Orders the saves of one game, from the oldest. */
    public static final Comparator<StoredFile> BY_PROGRESS = Comparator.<StoredFile>comparingLong(
                    save -> save.identity().playedTics())
            .thenComparing(StoredFile::date);

    private static final Pattern AUTOMATIC = Pattern.compile("auto(-.+)?-\\d+");

    /** The files with this ending, by date from the newest. */
    public static List<StoredFile> list(Path folder, String ending, Consumer<DoppelException> unreadable) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        List<StoredFile> found = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.filter(path -> path.toString().endsWith(ending))
                    .sorted()
                    .toList()) {
                try {
                    found.add(of(file));
                } catch (DoppelException e) {
                    unreadable.accept(e);
                }
            }
        } catch (IOException e) {
            throw DoppelException.ofFile("cannot list", folder, e);
        }
        return found.stream()
                .sorted(Comparator.comparing(StoredFile::date).reversed())
                .toList();
    }

    private static StoredFile of(Path file) {
        Meta meta = Meta.of(file);
        Instant written = Instant.ofEpochMilli(file.toFile().lastModified());
        // Copying a folder makes its files look new, and a host's clock may be ahead of this one.
        boolean madeEarlier = meta.kind() == Meta.Kind.SAVE && meta.created().isBefore(written);
        return new StoredFile(
                file,
                meta,
                madeEarlier ? meta.created() : written,
                file.toFile().length());
    }

    public GameIdentity identity() {
        return meta.identity();
    }

    public boolean isOf(GameIdentity game) {
        return identity().isSameGame(game);
    }

    /** The file's name without its ending. */
    public String name() {
        return String.valueOf(file.getFileName()).replaceFirst("\\.(save|demo)\\.zip$", "");
    }

    /** Whether nobody chose its name. Renaming an automatic file makes it a named one. */
    public boolean isAutomatic() {
        return meta.label().name().isEmpty() && isAutomatic(name());
    }

    static boolean isAutomatic(String name) {
        return AUTOMATIC.matcher(name).matches();
    }

    /** What an automatic name has before its number, such as {@code auto-duel}. */
    public static String prefixOf(String name) {
        return name.replaceFirst("-\\d+$", "");
    }
}
