package doppel.common.doom.wad;

import doppel.common.DoppelException;
import doppel.common.doom.wad.Archive.Item;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.apache.commons.io.FilenameUtils;

/**
 * Turns a ZIP into WADs. A download holds WADs, patches and texts, which load in the order of their names, patches
 * last. A PK3 holds lumps as files in standard folders, and a WAD for each map in {@code maps}. One may hold the other.
 */
final class ArchiveReader {
    private static final String MAPS_FOLDER = "maps";
    private static final int NAME_LENGTH = 8;

    private static final Map<String, Namespace> FOLDERS = Map.of(
            "flats", Namespace.FLATS,
            "sprites", Namespace.SPRITES,
            "textures", Namespace.TEXTURES,
            "colormaps", Namespace.COLORMAPS,
            "patches", Namespace.GLOBAL,
            "graphics", Namespace.GLOBAL,
            "sounds", Namespace.GLOBAL,
            "music", Namespace.GLOBAL);

    private final Archive archive;
    private final String name;
    private final ArchiveBudget budget;
    private final Warnings warnings;
    private final boolean nested;
    private final List<Item> loose = new ArrayList<>();
    private final List<Wad> wads = new ArrayList<>();
    private final List<Wad> maps = new ArrayList<>();
    private final List<Wad> patches = new ArrayList<>();
    private final List<Lump> lumps = new ArrayList<>();

    private ArchiveReader(Path file, String name, ArchiveBudget budget, Warnings warnings, boolean nested) {
        this.archive = new Archive(file, name, budget);
        this.budget = budget;
        this.name = name;
        this.warnings = warnings;
        this.nested = nested;
    }

    static List<Wad> read(Path file, String name, long fileBytes, Warnings warnings) {
        List<Wad> wads = new ArchiveReader(file, name, new ArchiveBudget(name, fileBytes), warnings, false).read();
        if (wads.isEmpty()) {
            throw new DoppelException(name + " holds no WAD, no patch and none of a PK3's folders");
        }
        return wads;
    }

    private List<Wad> read() {
        List<Item> items = withoutWrapper(archive.items().stream()
                .filter(item ->
                        !item.path().startsWith("__MACOSX/") && !item.fileName().startsWith("."))
                .sorted(Comparator.comparing(Item::path, String.CASE_INSENSITIVE_ORDER))
                .toList());
        items.forEach(this::take);
        // Beside a download's WADs, a loose file is a readme or a screenshot, and must not replace a lump.
        boolean isPk3 = !lumps.isEmpty() || !maps.isEmpty() || extension(name).equals("pk3");
        for (Item item : loose) {
            if (isPk3 || Set.of("UMAPINFO", Wad.PATCH_LUMP).contains(stem(item))) {
                lumps.add(lump(item, Namespace.GLOBAL));
            }
        }
        List<Wad> all = new ArrayList<>(withOneBase());
        if (!lumps.isEmpty()) {
            all.add(new Wad(name, false, List.copyOf(lumps)));
        }
        all.addAll(maps);
        all.addAll(patches);
        return List.copyOf(all);
    }

    /** People zip the folder rather than what is in it. */
    private static List<Item> withoutWrapper(List<Item> items) {
        String top = items.isEmpty() ? "" : folder(items.get(0));
        if (top.isEmpty()
                || top.equals(MAPS_FOLDER)
                || FOLDERS.containsKey(top)
                || !items.stream().allMatch(item -> folder(item).equals(top))) {
            return items;
        }
        return items.stream()
                .map(item -> new Item(item.path().substring(item.path().indexOf('/') + 1), item.entry()))
                .toList();
    }

    private void take(Item item) {
        String label = name + "/" + item.path();
        String extension = extension(item.fileName());
        Namespace namespace = FOLDERS.get(folder(item));
        if (extension.equals("wad")) {
            Wad wad = WadReader.read(label, archive.keep(item));
            budget.spendLumps(wad.lumps().size());
            if (folder(item).equals(MAPS_FOLDER)) {
                maps.add(namedAfterFile(wad, stem(item)));
            } else {
                wads.add(wad);
            }
        } else if (DataFile.isPatchName(item.fileName())) {
            patches.add(Wad.ofPatch(label, archive.keep(item)));
        } else if (extension.equals("pk3") && !nested) {
            wads.addAll(archive.asFile(item, file -> new ArchiveReader(file, label, budget, warnings, true).read()));
        } else if (Set.of("zip", "pk3", "pk7", "7z", "rar").contains(extension)) {
            warnings.add("inner archive", "the archive " + item.path() + " inside it is not loaded");
        } else if (namespace != null) {
            lumps.add(lump(item, namespace));
        } else if (folder(item).isEmpty()) {
            loose.add(item);
        }
    }

    /** Two whole games, as in Freedoom's download, cannot both be played at once. */
    private List<Wad> withOneBase() {
        List<Wad> games = wads.stream().filter(Wad::isWholeGame).toList();
        List<Wad> kept = new ArrayList<>(wads);
        for (Wad game : games.subList(0, Math.max(0, games.size() - 1))) {
            warnings.add("several games", "it holds several IWADs, so " + game.name() + " is not loaded");
            kept.remove(game);
        }
        return kept;
    }

    /** In a PK3 the file's name is the map's, whatever the marker inside says. */
    private static Wad namedAfterFile(Wad wad, String mapName) {
        if (wad.lumps().stream().filter(ArchiveReader::isMapBody).count() != 1
                || !isMarker(wad.lumps().get(0))) {
            return wad;
        }
        List<Lump> renamed = new ArrayList<>(wad.lumps());
        renamed.set(0, renamed.get(0).renamed(mapName));
        return new Wad(wad.name(), false, List.copyOf(renamed));
    }

    private static boolean isMarker(Lump lump) {
        return lump.size() == 0 || lump.name().startsWith("MAP");
    }

    private static boolean isMapBody(Lump lump) {
        return lump.name().equals("LINEDEFS") || lump.name().equals("TEXTMAP");
    }

    /** A caret stands for the backslash that some sprites' names have. */
    private Lump lump(Item item, Namespace namespace) {
        String stem = stem(item).replace('^', '\\');
        String lumpName = stem.substring(0, Math.min(NAME_LENGTH, stem.length()));
        Archive from = archive;
        return new Lump(lumpName, namespace, (int) item.entry().getSize(), name, () -> from.read(item));
    }

    private static String folder(Item item) {
        return item.path().substring(0, Math.max(0, item.path().indexOf('/'))).toLowerCase(Locale.ROOT);
    }

    private static String stem(Item item) {
        return FilenameUtils.getBaseName(item.path()).toUpperCase(Locale.ROOT);
    }

    private static String extension(String fileName) {
        int dot = fileName.lastIndexOf('.');
        return dot < 0 ? "" : fileName.substring(dot + 1).toLowerCase(Locale.ROOT);
    }
}
