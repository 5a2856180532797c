package doppel.server.doom.bots;

import doppel.common.doom.content.Library;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Mode;
import doppel.server.doom.DoomGame;
import java.nio.file.Path;

/** Prints the world's hash after eight bots and every monster of a map have fought for a minute. */
public final class BusyMinute {
    private BusyMinute() {}

    public static void main(String[] arguments) {
        System.out.println(play(Path.of(arguments[0])).doom.world().hash());
    }

    static Arena play(Path iwad) {
        DoomOptions options = DoomOptions.of(Mode.DEATHMATCH)
                .withMap("MAP15")
                .withSkill(4)
                .orSeed(7)
                .with(DoomOptions.WAKE, true);
        Arena arena = new Arena(new DoomGame(Library.openExactly(iwad), options), Arena.fighters(8, 1));
        arena.run(60);
        return arena;
    }
}
