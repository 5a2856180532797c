package doppel.common.doom.content;

import doppel.common.doom.wad.DataFile;
import doppel.common.text.DownloadName;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** An installed game, with the title by which people know it. */
public record Iwad(Path path, String title) {
    private record Known(String fileName, String title, Edition edition) {
        /** A server chooses a download's name, so only one of the games that servers hand out is taken at its word. */
        boolean isIn(Path file) {
            String name = String.valueOf(file.getFileName());
            return fileName.equalsIgnoreCase(name)
                    ? Files.isRegularFile(file)
                    : fileName.startsWith("freed")
                            && fileName.equalsIgnoreCase(unmarked(name))
                            && DataFile.callsItselfIwad(file);
        }
    }

    /** In the order in which one is chosen. */
    private static final List<Known> KNOWN = List.of(
            new Known("doom2.wad", "Doom II", Edition.DOOM2),
            new Known("plutonia.wad", "The Plutonia Experiment", Edition.PLUTONIA),
            new Known("tnt.wad", "TNT: Evilution", Edition.TNT),
            new Known("doom.wad", "Doom", Edition.DOOM),
            new Known("doomu.wad", "The Ultimate Doom", Edition.DOOM),
            new Known("doom2f.wad", "Doom II (French)", Edition.DOOM2),
            new Known("freedoom2.wad", "Freedoom: Phase 2", Edition.DOOM2),
            new Known("freedoom1.wad", "Freedoom: Phase 1", Edition.DOOM),
            new Known("doom1.wad", "Doom (shareware)", Edition.DOOM),
            new Known("freedm.wad", "FreeDM", Edition.DOOM2));

    /** The games in a folder, by the names that they are sold and shipped under. */
    static List<Iwad> in(Path folder) {
        List<Path> entries = SearchFolders.entriesOf(folder);
        List<Iwad> found = new ArrayList<>();
        for (Known known : KNOWN) {
            for (Path entry : entries) {
                if (known.isIn(entry)) {
                    found.add(new Iwad(entry, known.title()));
                }
            }
        }
        return found;
    }

    static Optional<Edition> editionNamed(String fileName) {
        return KNOWN.stream()
                .filter(known -> known.fileName().equalsIgnoreCase(unmarked(fileName)))
                .map(Known::edition)
                .findFirst();
    }

    /** The name that it was shipped under, also where it is kept as a download. */
    String fileName() {
        return unmarked(String.valueOf(path.getFileName()));
    }

    /** Undoes a {@link DownloadName} by its look alone, since a list of games should not wait for their hashes. */
    private static String unmarked(String name) {
        return name.replaceFirst("-[0-9a-f]{8}(?=\\.\\w+$)", "");
    }

    boolean isKinOf(Edition edition) {
        return editionNamed(fileName()).filter(edition::isKinOf).isPresent();
    }
}
