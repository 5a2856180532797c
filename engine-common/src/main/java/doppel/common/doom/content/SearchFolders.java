package doppel.common.doom.content;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Where Doom engines look for WADs, on every system. */
final class SearchFolders {
    private static final Pattern STEAM_LIBRARY = Pattern.compile("\"path\"\\s+\"([^\"]+)\"");

    private static final List<String> STEAM_GAMES = List.of(
            "Ultimate Doom/base",
            "Ultimate Doom/base/doom2",
            "Ultimate Doom/base/plutonia",
            "Ultimate Doom/base/tnt",
            "Ultimate Doom/rerelease",
            "Doom 2/base",
            "Doom 2/finaldoombase",
            "Final Doom/base",
            "Master Levels of Doom/doom2",
            "DOOM 3 BFG Edition/base/wads");

    private static final List<String> GOG_GAMES = List.of(
            "DOOM",
            "The Ultimate DOOM",
            "DOOM 2/doom2",
            "DOOM II",
            "DOOM + DOOM II",
            "Final DOOM/Plutonia",
            "Final DOOM/TNT");

    private final Map<String, String> environment;
    private final String home;
    private final Set<Path> folders = new LinkedHashSet<>();

    private SearchFolders(Map<String, String> environment, String home) {
        this.environment = environment;
        this.home = home;
    }

    /** Those that exist, the user's own choices first. */
    static List<Path> of(Map<String, String> environment, String home, List<String> installed) {
        return new SearchFolders(environment, home).find(installed);
    }

    private List<Path> find(List<String> installed) {
        add(variable("DOOMWADDIR", ""));
        list("DOOMWADPATH", "").forEach(this::add);
        add(".");
        List<String> data = new ArrayList<>(List.of(variable("XDG_DATA_HOME", home + "/.local/share")));
        data.addAll(list("XDG_DATA_DIRS", "/usr/local/share" + File.pathSeparator + "/usr/share"));
        for (String folder : data) {
            add(folder + "/games/doom");
            add(folder + "/doom");
        }
        String programs = variable("ProgramFiles(x86)", "C:/Program Files (x86)");
        for (String steam : List.of(
                data.get(0) + "/Steam",
                home + "/.steam/steam",
                home + "/.var/app/com.valvesoftware.Steam/data/Steam",
                home + "/Library/Application Support/Steam",
                programs + "/Steam")) {
            steamLibraries(steam).forEach(library -> addEach(library + "/steamapps/common", STEAM_GAMES));
        }
        for (String gog : List.of(home + "/GOG Games", "C:/GOG Games", programs + "/GOG Galaxy/Games")) {
            addEach(gog, GOG_GAMES);
        }
        for (String folder : installed) {
            steamLibraries(folder).forEach(library -> addEach(library + "/steamapps/common", STEAM_GAMES));
            addEach(folder, List.of("", "doom2", "Plutonia", "TNT", "base/wads"));
        }
        return List.copyOf(folders);
    }

    /** Steam keeps a list of the other disks that it installs to. */
    private static List<String> steamLibraries(String steam) {
        List<String> libraries = new ArrayList<>(List.of(steam));
        try {
            Matcher listed = STEAM_LIBRARY.matcher(Files.readString(Path.of(steam, "steamapps", "libraryfolders.vdf")));
            while (listed.find()) {
                libraries.add(listed.group(1).replace("\\\\", "/"));
            }
            return libraries;
        } catch (IOException | InvalidPathException noList) {
            return libraries;
        }
    }

    private String variable(String name, String otherwise) {
        String value = environment.getOrDefault(name, "");
        return value.isEmpty() ? otherwise : value;
    }

    private List<String> list(String name, String otherwise) {
        return List.of(variable(name, otherwise).split(File.pathSeparator, -1));
    }

    private void addEach(String parent, List<String> children) {
        if (new File(parent).isDirectory()) {
            children.forEach(child -> add(parent + "/" + child));
        }
    }

    private void add(String folder) {
        if (!folder.isEmpty() && new File(folder).isDirectory()) {
            folders.add(Path.of(folder).toAbsolutePath().normalize());
        }
    }

    /** In the order of their names; none where the folder cannot be read. */
    static List<Path> entriesOf(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        } catch (IOException | UncheckedIOException unreadable) {
            return List.of();
        }
    }

    /** The file of that name in any letter case. */
    static Optional<Path> fileIn(Path folder, String name) {
        return entriesOf(folder).stream()
                .filter(entry -> String.valueOf(entry.getFileName()).equalsIgnoreCase(name))
                .filter(Files::isRegularFile)
                .findFirst();
    }
}
