package doppel.cli.fuzz;

import doppel.common.archive.SavedGame;
import doppel.common.doom.bots.InputScript;
import doppel.common.doom.content.InMemory;
import doppel.common.doom.map.MapData;
import doppel.common.doom.map.MapLumps;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.wad.Wad;
import doppel.common.doom.wad.WadBuilder;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Mode;
import doppel.common.game.Pilot;
import doppel.server.doom.DoomGame;
import doppel.server.running.SoloRun;
import java.util.Arrays;
import java.util.Optional;

/** A little map with something of everything, and a player who stirs it up. What a parser takes must also be playable. */
final class SmallGame {
    static final MapData MAP = new TestMap()
            .room(256)
            .start(64, 0)
            .thing(3001, 200, 64, 180)
            .thing(2035, 160, 0, 0)
            .line(72, -64, 72, 64, 88, 7)
            .room(128)
            .floor(24)
            .tag(7)
            .entrance(1, 0)
            .thing(14, 300, 0, 0)
            .thing(2001, 320, 0, 0)
            .build();

    private static final InputScript SCRIPT = InputScript.parse("script", "6 50 0 0 fire\n2 50 24 3 use\n");
    private static final int TICS = 30;
    private static final int PLAYED_ONE_IN = 13;

    private SmallGame() {}

    static WadBuilder wad() {
        return new WadBuilder().map("MAP01", MapLumps.binary(MAP));
    }

    static DoomGame of(Wad wad) {
        return new DoomGame(InMemory.content(wad), DoomOptions.of(Mode.COOP).with(DoomOptions.WAKE, true));
    }

    static Pilot.Factory pilots() {
        return SCRIPT.repeated();
    }

    /** Playing costs a hundred times what parsing does, so only some inputs go that far. */
    static boolean isChosen(byte[] input) {
        return Arrays.hashCode(input) % PLAYED_ONE_IN == 0;
    }

    static SoloRun play(DoomGame game, Optional<SavedGame> save) {
        SoloRun run = new SoloRun(game, save, pilots());
        for (int tic = 0; tic < TICS; tic++) {
            run.step();
        }
        return run;
    }
}
