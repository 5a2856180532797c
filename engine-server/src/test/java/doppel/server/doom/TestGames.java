package doppel.server.doom;

import doppel.common.doom.content.Content;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.DoomOptions;

/** Games for tests that need a whole room around a map made by code. */
public final class TestGames {
    private TestGames() {}

    public static DoomGame on(TestMap map, DoomOptions options) {
        return new DoomGame(
                Content.builtin(),
                name -> map.build(),
                options.withMap(map.build().name()));
    }
}
