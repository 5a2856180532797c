package doppel.cli.serve;

import doppel.cli.game.Jars;
import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.doom.world.DoomSchema;
import doppel.common.text.PlainText;
import doppel.server.game.Game;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The games that a server can run besides Doom: the providers of {@link Game} on the class path and in given jars. */
final class Games {
    static final String DOOM = DoomSchema.GAME;

    private final Jars jars;

    Games(List<Path> jars) {
        this.jars = new Jars(jars);
    }

    /** A new instance of the game whose schema has this name. */
    Game named(String name) {
        List<String> names = new ArrayList<>(List.of(DOOM));
        for (Game game : jars.all(Game.class)) {
            if (game.schema().game().equalsIgnoreCase(name)) {
                return game;
            }
            names.add(game.schema().game());
        }

        throw new DoppelException("there is no game called " + PlainText.line(name, Limits.NAME_CHARACTERS)
                + "; this server has " + String.join(", ", names));
    }
}
