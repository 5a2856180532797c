package doppel.cli.serve;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.doom.world.DoomSchema;
import doppel.common.text.PlainText;
import doppel.server.game.Game;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;

/** The games that a server can run besides Doom: the providers of {@link Game} on the class path and in given jars. */
final class Games {
    static final String DOOM = DoomSchema.GAME;

    private final ClassLoader loader;

    Games(List<Path> jars) {
        ClassLoader own = Games.class.getClassLoader();
        loader = jars.isEmpty()
                ? own
                : new URLClassLoader(jars.stream().map(Games::urlOf).toArray(URL[]::new), own);
    }

    private static URL urlOf(Path jar) {
        if (!Files.exists(jar)) {
            throw new DoppelException("cannot read " + jar + ": no such file or folder");
        }
        try {
            return jar.toUri().toURL();
        } catch (MalformedURLException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** A new instance of the game whose schema has this name. */
    Game named(String name) {
        List<String> names = new ArrayList<>(List.of(DOOM));
        try {
            for (Game game : ServiceLoader.load(Game.class, loader)) {
                if (game.schema().game().equalsIgnoreCase(name)) {
                    return game;
                }
                names.add(game.schema().game());
            }
        } catch (ServiceConfigurationError | LinkageError e) {
            throw new DoppelException("cannot load a game: " + e.getMessage(), e);
        }
        throw new DoppelException("there is no game called " + PlainText.line(name, Limits.NAME_CHARACTERS)
                + "; this server has " + String.join(", ", names));
    }
}
