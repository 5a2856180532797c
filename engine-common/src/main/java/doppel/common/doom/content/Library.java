package doppel.common.doom.content;

import doppel.common.DoppelException;
import doppel.common.doom.content.Content.Source;
import doppel.common.doom.map.MapData;
import doppel.common.doom.map.StoredMap;
import doppel.common.doom.wad.DataFile;
import doppel.common.doom.wad.Wad;
import doppel.common.game.ContentFile;
import doppel.common.text.PlainText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The game files on this machine: opens them by name for a host, and finds them by hash for everyone else. */
public final class Library {
    /** In place of an IWAD's name, asks for the built-in world. */
    public static final String BUILTIN = "builtin";

    private final FileHashes hashes;
    private final List<Path> folders;

    /**
     * What this machine has of a game's files.
     *
     * @param missing the files that it lacks, an IWAD that another stands in for included
     * @param notes one line for each of them, for the player
     */
    public record Found(Content content, List<ContentFile> missing, List<String> notes) {}

    private Library(FileHashes hashes, List<Path> folders) {
        this.hashes = hashes;
        this.folders = List.copyOf(folders);
    }

    /** Looks where Doom engines do, and keeps what it learns about files in the given folder. */
    public static Library standard(Path cacheFolder) {
        return standard(cacheFolder, List.of());
    }

    /** @param installed where the system says that Steam, or a game from GOG, is */
    public static Library standard(Path cacheFolder, List<String> installed) {
        String home = System.getProperty("user.home");
        return of(cacheFolder, SearchFolders.of(System.getenv(), home, installed));
    }

    /** Looks only in the given folders. With no cache folder it writes nothing. */
    public static Library of(@Nullable Path cacheFolder, List<Path> folders) {
        return new Library(new FileHashes(cacheFolder == null ? null : cacheFolder.resolve("files.tsv")), folders);
    }

    /** Opens exactly these files, the first as the IWAD, looking nowhere and writing nothing. */
    public static Content openExactly(Path iwad, Path... files) {
        return of(null, List.of()).open(iwad.toString(), List.of(files));
    }

    /** A library that also looks in a folder, such as that of downloads. */
    public Library alsoIn(Path folder) {
        return new Library(
                hashes, Stream.concat(folders.stream(), Stream.of(folder)).toList());
    }

    /** A library that also looks in the folder of a file, such as a save or a demo. */
    public Library beside(Path file) {
        return alsoIn(file.toAbsolutePath().resolveSibling(".").normalize());
    }

    /** Opens files once, so that they are found by their hashes wherever they lie. */
    public void remember(@Nullable String iwad, List<Path> files) {
        open(iwad, files).files();
    }

    /** The default comes first. */
    public List<Iwad> installed() {
        Map<String, Iwad> byTitle = new LinkedHashMap<>();
        folders.forEach(folder -> Iwad.in(folder).forEach(iwad -> byTitle.putIfAbsent(iwad.title(), iwad)));
        return List.copyOf(byTitle.values());
    }

    /**
     * Opens a game. A file that is not where its path says is looked for by name, in any letter case.
     *
     * @param iwad a path, a file's name, {@link #BUILTIN}, or null for the installed IWAD that fits the files best
     */
    public Content open(@Nullable String iwad, List<Path> files) {
        List<DataFile> opened =
                files.stream().map(file -> DataFile.open(resolve(file))).toList();
        if (iwad == null) {
            return withFittingIwad(opened);
        }
        if (iwad.equalsIgnoreCase(BUILTIN)) {
            return assemble(null, opened);
        }
        DataFile base = DataFile.open(resolve(pathOf(iwad)));
        base.wads().forEach(Unsupported::requireDoom);
        if (base.wads().stream().noneMatch(wad -> wad.base() || wad.has("PLAYPAL"))) {
            throw new DoppelException(base.path() + " is not an IWAD but an addition to one; give it with --file");
        }
        return assemble(base, opened);
    }

    static Path pathOf(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new DoppelException("cannot read " + PlainText.line(name) + ": " + e.getReason(), e);
        }
    }

    private Path resolve(Path file) {
        if (Files.exists(file)) {
            return file;
        }
        Path parent = file.getParent();
        String name = String.valueOf(file.getFileName());
        List<String> names = List.of(name, name + ".wad");
        return (parent == null ? folders.stream() : Stream.of(parent))
                .flatMap(folder -> names.stream().flatMap(it -> SearchFolders.fileIn(folder, it).stream()))
                .findFirst()
                .or(() -> parent == null ? installedAs(names) : Optional.empty())
                .orElse(file);
    }

    private Optional<Path> installedAs(List<String> names) {
        return installed().stream()
                .filter(iwad -> names.stream().anyMatch(iwad.fileName()::equalsIgnoreCase))
                .map(Iwad::path)
                .findFirst();
    }

    private Content withFittingIwad(List<DataFile> files) {
        for (DataFile file : files) {
            if (file.wads().stream().anyMatch(Wad::isWholeGame)) {
                return assemble(
                        file,
                        files.stream().filter(other -> !other.equals(file)).toList());
            }
        }
        Optional<StoredMap> firstMap = files.stream()
                .flatMap(file -> file.wads().stream())
                .flatMap(wad -> StoredMap.in(wad).stream())
                .findFirst();
        List<Iwad> candidates = kinFirst(firstMap.map(map -> Edition.ofMap(map.name())));
        if (candidates.isEmpty()) {
            return assemble(null, files);
        }
        Content usual = assemble(DataFile.open(candidates.get(0).path()), files);
        return firstMap.map(map -> withLeastMissing(usual, map, candidates, files))
                .orElse(usual);
    }

    /** A map for Final Doom is told from one for Doom II only by its textures. */
    private Content withLeastMissing(Content usual, StoredMap map, List<Iwad> candidates, List<DataFile> files) {
        List<Iwad> rivals = candidates.stream()
                .skip(1)
                .filter(iwad ->
                        iwad.isKinOf(Edition.ofMap(map.name())) && !iwad.title().equals("FreeDM"))
                .toList();
        if (rivals.isEmpty()) {
            return usual;
        }
        Content best = usual;
        try {
            MapData data = map.read().data();
            for (int i = 0; i < rivals.size() && !MissingArt.of(data, best).isEmpty(); i++) {
                Content rival = assemble(DataFile.open(rivals.get(i).path()), files);
                if (MissingArt.of(data, rival).size()
                        < MissingArt.of(data, best).size()) {
                    best = rival;
                }
            }
        } catch (DoppelException damaged) {
            // A damaged map is reported when it is played, and a damaged rival need not be.
        }
        return best;
    }

    /** The other family's IWAD still has most of the art, so it comes before the built-in world. */
    private List<Iwad> kinFirst(Optional<Edition> edition) {
        List<Iwad> iwads = new ArrayList<>(installed());
        edition.ifPresent(wanted -> iwads.sort(Comparator.comparing(iwad -> !iwad.isKinOf(wanted))));
        return iwads;
    }

    private Content assemble(@Nullable DataFile base, List<DataFile> files) {
        List<Source> sources = new ArrayList<>();
        if (base != null) {
            sources.add(source(base, true));
        }
        files.forEach(file -> sources.add(source(file, false)));
        return new Content(sources, this);
    }

    /** A whole game counts as base data even when it is given as an addition, so that no server hands it out. */
    private Source source(DataFile file, boolean base) {
        boolean wholeGame = base || file.wads().stream().anyMatch(Wad::isUnshareable);
        return new Source(file, base, () -> hashes.identify(file.path(), wholeGame));
    }

    /**
     * Opens what this machine has of the files that a server, a save or a demo lists.
     *
     * @param map the map being played, which tells the family of a missing IWAD whose name does not
     */
    public Found find(List<ContentFile> wanted, String map) {
        DataFile base = null;
        List<DataFile> files = new ArrayList<>();
        List<ContentFile> missing = new ArrayList<>();
        List<String> notes = new ArrayList<>();
        for (ContentFile file : wanted) {
            boolean isBase = file.base() && file.equals(wanted.get(0));
            Optional<Path> path = locate(file);
            // A patch holds no art, and its rules are in the world, so nobody has to fetch it.
            if (path.isEmpty() && !DataFile.isPatchName(file.name())) {
                Optional<Iwad> standIn = isBase ? standInFor(file, map) : Optional.empty();
                missing.add(file);
                notes.add(PlainText.line(file.name()) + " is not on this machine; the art differs, and comes from "
                        + standIn.map(Iwad::title).orElse("the built-in stand-ins"));
                path = standIn.map(Iwad::path);
            }
            if (path.isPresent() && isBase) {
                base = DataFile.open(path.get());
            } else if (path.isPresent()) {
                files.add(DataFile.open(path.get()));
            }
        }
        return new Found(assemble(base, files), List.copyOf(missing), List.copyOf(notes));
    }

    private Optional<Iwad> standInFor(ContentFile iwad, String map) {
        Optional<Edition> edition = Iwad.editionNamed(iwad.name())
                .or(() -> Optional.of(map).filter(name -> !name.isEmpty()).map(Edition::ofMap));
        return kinFirst(edition).stream().findFirst();
    }

    /** A file with that content: one opened before, one beside such a file, or one in or just under a search folder. */
    public Optional<Path> locate(ContentFile file) {
        List<Path> known = hashes.paths();
        Stream<Path> beside = known.stream().map(Path::getParent).filter(Objects::nonNull);
        Stream<Path> below = folders.stream().flatMap(folder -> SearchFolders.entriesOf(folder).stream());
        return firstMatch(known.stream(), file)
                .or(() -> firstMatchIn(Stream.concat(folders.stream(), beside), file))
                .or(() -> firstMatchIn(below.filter(Files::isDirectory), file));
    }

    private Optional<Path> firstMatchIn(Stream<Path> places, ContentFile file) {
        return firstMatch(places.distinct().flatMap(folder -> SearchFolders.entriesOf(folder).stream()), file);
    }

    private Optional<Path> firstMatch(Stream<Path> candidates, ContentFile file) {
        return candidates.filter(path -> matches(path, file)).findFirst();
    }

    private boolean matches(Path path, ContentFile file) {
        try {
            return Files.size(path) == file.size()
                    && Files.isRegularFile(path)
                    && hashes.identify(path, file.base()).sha256().equals(file.sha256());
        } catch (IOException | DoppelException unreadable) {
            return false;
        }
    }
}
