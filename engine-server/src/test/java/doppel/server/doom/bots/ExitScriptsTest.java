package doppel.server.doom.bots;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.Needs;
import doppel.common.doom.bots.Bots;
import doppel.common.doom.bots.InputScript;
import doppel.common.doom.builtin.BuiltinMaps;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.Library;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Mode;
import doppel.common.game.Pilot;
import doppel.common.text.BundledText;
import doppel.server.doom.DoomGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A scripted player finishes maps through their exits. The stored scripts are for a map with no monsters, since any change
 * to the rules' random numbers would derail one that fights. After a change to a map, record them afresh by running this
 * test with {@code -Ddoppel.record=FOLDER}, the folder being that of the scripts.
 */
class ExitScriptsTest {
    private static final String FREEDOOM = "freedoom2";
    private static final int MAX_SECONDS = 900;

    static Stream<String> maps() {
        return Stream.concat(BuiltinMaps.names().stream().map(map -> "builtin-" + map), Stream.of(FREEDOOM + "-MAP01"));
    }

    @ParameterizedTest
    @MethodSource("maps")
    void aStoredScriptFinishesTheEmptyMap(String name) throws IOException {
        String folder = System.getProperty("doppel.record");
        String script = folder == null
                ? BundledText.read(getClass(), name + ".inputs")
                : "# Finishes " + name + " with no monsters. Recorded by ExitScriptsTest.\n" + record(name, false);
        assertFinishes(name, false, script);
        if (folder != null) {
            Files.writeString(Path.of(folder, name + ".inputs"), script);
        }
    }

    @ParameterizedTest
    @MethodSource("maps")
    void aScriptRecordedNowFinishesTheMapWithItsMonsters(String name) {
        assertFinishes(name, true, record(name, true));
    }

    private static String record(String name, boolean monsters) {
        Recorder recorder = new Recorder(Bots.finish(1));
        Arena arena = arena(name, monsters, recorder);
        assertThat(arena.runUntil(MAX_SECONDS, arena::hasExited))
                .as("a bot finishes " + name)
                .isTrue();
        return recorder.script();
    }

    private static void assertFinishes(String name, boolean monsters, String text) {
        InputScript script = InputScript.parse(name, text);
        Arena arena = arena(name, monsters, script.once());
        arena.run(script.tics() / Definitions.TICS_PER_SECOND - 1);
        assertThat(arena.hasExited()).as("left before the script's end").isFalse();
        assertThat(arena.runUntil(3, arena::hasExited))
                .as("the script finishes " + name)
                .isTrue();
    }

    private static Arena arena(String name, boolean monsters, Pilot.Factory pilot) {
        Content content =
                name.startsWith(FREEDOOM) ? Library.openExactly(Needs.iwad(FREEDOOM + ".wad")) : Content.builtin();
        DoomOptions options = DoomOptions.of(Mode.COOP)
                .withMap(name.substring(name.indexOf('-') + 1))
                .with(DoomOptions.NO_MONSTERS, !monsters);
        return new Arena(new DoomGame(content, options), List.of(pilot));
    }
}
