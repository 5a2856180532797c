package doppel.cli.window;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.DoomSchema;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Match;
import doppel.common.state.World;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LevelStatsTest {
    @Test
    void eachFinishedMapGetsOneLineAndTheTotalIsOfWholeSeconds(@TempDir Path folder) {
        Path file = folder.resolve("levelstat.txt");
        LevelStats stats = new LevelStats(file, warning -> {
            throw new AssertionError(warning);
        });
        for (String map : List.of("MAP01", "MAP02")) {
            World world = new World(DoomSchema.SCHEMA);
            Level.write(new TestMap().room(64).build(), world);
            Match match = DoomWorld.createMatch(world, 0);
            match.setLabel(Match.Label.MAP, map);
            stats.baseline(world);
            stats.frameApplied();
            match.setFigure(Match.Figure.PLAYED_TICS, 35 * 40 + 28);
            match.setFigure(Match.Figure.TOTAL_KILLS, 9);
            match.setFigure(Match.Figure.CHEATED, map.equals("MAP02") ? 1 : 0);
            match.begin(Match.Phase.TALLY);
            stats.frameApplied();
            stats.frameApplied();
        }
        assertThat(file).content().isEqualToNormalizingNewlines("""
        MAP01 - 0:40.80 (0:40)  K: 0/9  I: 0/0  S: 0/0
        MAP02 - 0:40.80 (1:20)  K: 0/9  I: 0/0  S: 0/0  cheated
        """);
    }
}
