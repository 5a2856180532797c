package doppel.common.archive;

import doppel.common.DoppelException;
import doppel.common.text.PlainText;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Finds saves in a folder that many games share, by name or by game. No name leads out of it. */
public record SaveFolder(Path path) {
    /** Stands for the newest save. One that is called so is reached by its file's whole name. */
    public static final String LATEST = "latest";

    /** Each game has its own save of this name. */
    public static final String QUICKSAVE = "quicksave";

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

    /** The saves that can be read, by date from the newest. */
    public List<StoredFile> list() {
        return StoredFile.list(path, SaveFile.ENDING, unreadable -> {});
    }

    /** The existing file of this name, whatever its game. */
    public Path find(String name) {
        Path file = fileOf(name);
        if (!Files.exists(file)) {
            throw new DoppelException("there is no save named " + name + " in " + path);
        }
        return file;
    }

    /** What a game last saved under a name, even if another game has the file of that name. */
    public Optional<Path> findIn(GameIdentity game, String name) {
        return newest(save -> save.isOf(game) && (save.name().equals(name) || isNumbered(save, name)));
    }

    private static boolean isNumbered(StoredFile save, String name) {
        String savedAs = save.meta().label().name();
        // Version 1.0 wrote no label, and numbered a guest's quicksaves too.
        return (savedAs.equals(name) || (savedAs.isEmpty() && name.equals(QUICKSAVE)))
                && StoredFile.prefixOf(save.name()).equals(name);
    }

    /** Of the saves that qualify, takes the game that was saved last, and its save that was played furthest. */
    public Optional<Path> newest(Predicate<StoredFile> qualifies) {
        return newest(list(), qualifies);
    }

    /** The same, from a {@linkplain #list list} that is at hand. */
    public static Optional<Path> newest(List<StoredFile> all, Predicate<StoredFile> qualifies) {
        List<StoredFile> saves = all.stream().filter(qualifies).toList();
        return saves.stream()
                .filter(save ->
                        save.equals(saves.get(0)) || save.isOf(saves.get(0).identity()))
                .max(StoredFile.BY_PROGRESS)
                .map(StoredFile::file);
    }

    /** Makes a save that someone has chosen to go on from as new as any of its game's here, so that what follows is newer. */
    public SavedGame resumed(SavedGame save) {
        return save.with(list().stream().map(StoredFile::identity).reduce(save.identity(), GameIdentity::atLeast));
    }
}
