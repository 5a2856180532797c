package doppel.client.doom.screen;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.platform.canvas.Transcript;
import doppel.client.platform.window.Key;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GameConsoleTest implements GameConsole.Interpreter {
    private final GameConsole console = new GameConsole();
    private final List<String> lines = new ArrayList<>();

    @BeforeEach
    void open() {
        console.interpretWith(this);
        console.toggle();
    }

    @Override
    public void run(String line) {
        lines.add(line);
    }

    @Override
    public List<String> completions() {
        return List.of("save", "set vsync", "status");
    }

    private void enter(String text, String... keys) {
        text.codePoints().forEach(console::typed);
        Arrays.stream(keys).map(Key::of).forEach(console::pressed);
    }

    private List<String> screen() {
        Transcript screen = new Transcript();
        console.draw(screen, 1);
        return screen.texts();
    }

    @Test
    void recallsEarlierLinesAndIgnoresBlankOnes() {
        enter("first", "Enter");
        enter("  ", "Enter");
        enter("second", "Enter", "Up", "Up", "Enter");

        assertThat(lines).containsExactly("first", "second", "first");
    }

    @Test
    void tabListsWhatCouldBeMeantAndCompletesWhatMustBe() {
        enter("s", "Tab");
        assertThat(screen()).contains("save   set vsync   status");

        enter("e", "Tab");
        enter("off", "Enter");
        assertThat(lines).containsExactly("set vsync off");
    }

    @Test
    void scrollsBackThroughItsLog() {
        IntStream.range(0, 100).forEach(line -> console.print("line " + line));
        assertThat(screen()).contains("line 99").doesNotContain("line 70");

        enter("", "PageUp", "PageUp", "PageUp");
        assertThat(screen()).contains("line 70").doesNotContain("line 99");
    }
}
