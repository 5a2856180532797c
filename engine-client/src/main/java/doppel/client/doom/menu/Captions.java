package doppel.client.doom.menu;

import doppel.client.doom.launch.GameFiles;
import doppel.client.doom.launch.StoredGame;
import doppel.common.doom.wad.DataFile;
import doppel.common.doom.world.Mode;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The facts of a save or a demo, in the menus' words. */
final class Captions {
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("d MMM uuuu, HH:mm", Locale.ENGLISH);
    private static final int PLAYERS_NAMED = 6;

    private Captions() {}

    static String mode(StoredGame file) {
        return Mode.find(file.mode()).map(Mode::title).orElse(file.mode());
    }

    /** The last WAD first, as that is what the game is known by, and the patches after the WADs. */
    static String wads(GameFiles game) {
        List<String> names = new ArrayList<>(game.wads());
        Collections.reverse(names);
        names.sort(Comparator.comparing(DataFile::isPatchName));
        return names.isEmpty() ? "Built-in world" : String.join(", ", names);
    }

    static String date(StoredGame file) {
        return DATE.format(file.date().atZone(ZoneId.systemDefault()));
    }

    static String players(StoredGame file) {
        int unnamed = file.players().size() - PLAYERS_NAMED;
        return file.players().stream().limit(PLAYERS_NAMED).collect(Collectors.joining(", "))
                + (unnamed > 0 ? " and " + unnamed + " more" : "");
    }
}
