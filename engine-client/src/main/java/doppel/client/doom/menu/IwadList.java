package doppel.client.doom.menu;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The games on this machine, and their maps. */
public interface IwadList {
    /** @param iwad null for the built-in world */
    record Game(String title, @Nullable Path iwad) {}

    /** @param first whether a game starts there */
    record MapEntry(String name, String title, boolean first) {}

    /** Never empty; the first is the one that the player prefers. */
    List<Game> games();

    /** Slow, and throws {@link doppel.common.DoppelException} when a file is unfit. */
    List<MapEntry> maps(Game game, List<Path> files);

    /** Whether a file is a whole game, as opposed to an addition to one. */
    boolean isGame(Path file);

    /** The folder in which a downloaded game would be found. */
    Path gameFolder();
}
