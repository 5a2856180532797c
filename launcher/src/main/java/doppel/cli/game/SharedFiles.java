package doppel.cli.game;

import doppel.common.doom.content.Library;
import doppel.common.doom.wad.DataFile;
import doppel.common.game.ContentFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Finds those of a game's files that may be passed on: additions, and no IWAD but Freedoom's and FreeDM's.
 *
 * @param freeGames whether those two are passed on
 */
public record SharedFiles(Library library, boolean freeGames) {
    /** By this lump engines know the three IWADs of the Freedoom project, whose BSD licence lets anyone hand them out. */
    private static final String FREE_MARK = "FREEDOOM";

    public Optional<Path> locate(ContentFile file) {
        return library.locate(file).filter(path -> file.base() ? freeGames && isFreeGame(path) : isAddition(path));
    }

    private static boolean isFreeGame(Path file) {
        // An archive may hold anything beside it.
        return DataFile.callsItselfIwad(file)
                && DataFile.open(file).wads().stream().allMatch(wad -> wad.has(FREE_MARK));
    }

    /** A file that calls itself an IWAD is kept back even where it is too small to be taken for a whole game. */
    private static boolean isAddition(Path file) {
        return Files.isReadable(file) && !DataFile.callsItselfIwad(file);
    }
}
