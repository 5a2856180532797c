package doppel.common.doom.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomSchema;
import doppel.common.game.Pilot;
import doppel.common.state.Seat;
import doppel.common.state.World;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputScriptTest {
    private static final String SCRIPT = "# déjà vu\n2 50 -24 1 use fire # both\n\n0 1 1 1\n1 -25 40 -128\n";
    private static final int[] FIRST = {50, -24, 256, 0, Controls.USE | Controls.FIRE, 0, 0, 0};
    private static final int[] SECOND = {-25, 40, -32_768, 0, 0, 0, 0, 0};

    @TempDir
    Path folder;

    @Test
    void playsOnceAndThenGivesNoInput() {
        InputScript script = InputScript.parse("a", SCRIPT);
        assertThat(script.tics()).isEqualTo(3);
        assertThat(play(script.once(), 5)).containsExactly(FIRST, FIRST, SECOND, Controls.none(), Controls.none());
    }

    @Test
    void repeatsAndKeepsItsPlaceAcrossMaps() {
        Pilot.Factory factory = InputScript.parse("a", SCRIPT).repeated();
        assertThat(play(factory, 1)).containsExactly(FIRST);
        assertThat(play(factory, 4)).containsExactly(FIRST, SECOND, FIRST, FIRST);
        assertThat(play(InputScript.parse("empty", "").repeated(), 1)).containsExactly(Controls.none());
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, true", "UTF-16LE, true", "UTF-16BE, true", "windows-1252, false"})
    void readsAFileAsEditorsSaveIt(String charset, boolean marked) throws IOException {
        String text = (marked ? "\uFEFF" : "")
                + "2\t+50\u00A0-24  1 USE Fire\r\n# déjà vu\r1 -25 40 128".replace('\u00A0', marked ? '\u00A0' : ' ');
        Path file = Files.writeString(folder.resolve("a.inputs"), text, Charset.forName(charset));
        assertThat(play(InputScript.read(file).once(), 3)).containsExactly(FIRST, FIRST, SECOND);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            5 50 0            | expected TICS FORWARD SIDE TURN [use] [fire], not "5 50 0"
            -1 0 0 0          | TICS must be a whole number from 0 to 2147483646, not "-1"
            2147483647 0 0 0  | TICS must be a whole number from 0 to 2147483646, not "2147483647"
            5 51 0 0          | FORWARD must be a whole number from -50 to 50, not "51"
            5 0 1.5 0         | SIDE must be a whole number from -50 to 50, not "1.5"
            5 0 0 200         | TURN must be a whole number from -128 to 128, not "200"
            5 0 0 0 jump      | the buttons are use and fire, not "jump"
            """)
    void namesTheLineAndTheCause(String line, String cause) {
        assertThatThrownBy(() -> InputScript.parse("a.inputs", "1 0 0 0\n\n" + line))
                .hasMessage("a.inputs, line 3: " + cause);
    }

    @Test
    void namesAMissingFile() {
        Path file = folder.resolve("none.inputs");
        assertThatThrownBy(() -> InputScript.read(file)).hasMessage("cannot read " + file + ": no such file or folder");
    }

    private static List<int[]> play(Pilot.Factory factory, int tics) {
        World world = new World(DoomSchema.SCHEMA);
        return Stream.generate(factory.board(world, Seat.in(world).create())::steer)
                .limit(tics)
                .toList();
    }
}
