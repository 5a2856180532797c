package doppel.client.doom.app;

import doppel.client.doom.menu.IwadList;
import doppel.client.doom.settings.Options;
import doppel.client.doom.settings.Settings;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.Library;
import doppel.common.doom.wad.DataFile;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The menus' view of the library. */
final class InstalledGames implements IwadList {
    private static final Game BUILTIN = new Game("Built-in world", null);

    private final Library library;
    private final Path gameFolder;
    private final Settings settings;

    InstalledGames(Library library, Path gameFolder, Settings settings) {
        this.library = library;
        this.gameFolder = gameFolder;
        this.settings = settings;
    }

    @Override
    public List<Game> games() {
        List<Game> games = new ArrayList<>();
        library.installed().forEach(iwad -> games.add(new Game(iwad.title(), iwad.path())));
        games.add(BUILTIN);
        String preferred = settings.get(Options.IWAD);
        Optional<Game> first = games.stream()
                .filter(game -> isCalled(game, preferred))
                .findFirst()
                .or(() -> elsewhere(preferred));
        return Stream.concat(first.stream(), games.stream()).distinct().toList();
    }

    private static boolean isCalled(Game game, String name) {
        Path iwad = game.iwad();
        return iwad == null
                ? name.equalsIgnoreCase(Library.BUILTIN)
                : name.equals(iwad.toString()) || name.equalsIgnoreCase(String.valueOf(iwad.getFileName()));
    }

    /** A game that the player brought from a folder that the library does not search. */
    private static Optional<Game> elsewhere(String path) {
        File file = new File(path);
        return file.isFile() ? Optional.of(new Game(file.getName(), file.toPath())) : Optional.empty();
    }

    @Override
    public List<MapEntry> maps(Game game, List<Path> files) {
        Content content = library.open(Objects.toString(game.iwad(), Library.BUILTIN), files);
        return Stream.concat(content.mapNames().stream(), content.flagMaps().stream())
                .map(name -> new MapEntry(name, content.mapInfo(name).title(), name.equals(content.firstMap())))
                .toList();
    }

    @Override
    public boolean isGame(Path file) {
        return DataFile.callsItselfIwad(file);
    }

    @Override
    public Path gameFolder() {
        return gameFolder;
    }
}
