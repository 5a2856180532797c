package doppel.server.doom;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.doom.bots.InputScript;
import doppel.common.doom.builtin.BuiltinMaps;
import doppel.common.doom.content.Content;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Mode;
import doppel.common.text.BundledText;
import doppel.server.running.SoloRun;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each built-in map is walked from its start to its exit by a script of inputs, past every door, lift and key. */
class BuiltinRoutesTest {
    static List<String> maps() {
        return BuiltinMaps.names();
    }

    @ParameterizedTest
    @MethodSource("maps")
    void inputsAloneReachTheExit(String map) {
        InputScript route = InputScript.parse(map, BundledText.read(getClass(), "routes/" + map + ".inputs"));
        DoomOptions options = DoomOptions.of(Mode.COOP).withMap(map).with(DoomOptions.NO_MONSTERS, true);
        SoloRun run = new SoloRun(new DoomGame(Content.builtin(), options), Optional.empty(), route.once());

        while (run.frame() < route.tics()) {
            run.step();
        }

        assertThat(new DoomWorld(run.world()).match().phase()).isEqualTo(Match.Phase.TALLY);
    }
}
