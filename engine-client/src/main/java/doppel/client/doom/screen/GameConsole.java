package doppel.client.doom.screen;

import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Text;
import doppel.client.platform.widget.LineEditor;
import doppel.client.platform.widget.Move;
import doppel.client.platform.widget.Theme;
import doppel.client.platform.window.Key;
import doppel.common.Limits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A scrolling log above a line of input, with history and completion.  */
public final class GameConsole {
    private static final int MAX_LINES = 500;
    private static final int PAGE_LINES = 8;
    private static final double SLIDE_SECONDS = 0.12;
    private static final float MARGIN = 8;

    /** Gives lines their meaning. */
    public interface Interpreter {
        void run(String line);

        /** The beginnings of lines that Tab completes to. */
        List<String> completions();
    }

    private record Entry(String text, int colour) {}

    private final List<Entry> log = new ArrayList<>();
    private final List<String> history = new ArrayList<>();
    private final LineEditor editor = new LineEditor(Limits.CHAT_CHARACTERS);
    private @Nullable Interpreter interpreter;
    private int recalled;
    private int scrolledLines;
    private boolean open;
    private double lowered;

    public void interpretWith(Interpreter interpreter) {
        this.interpreter = interpreter;
    }

    public boolean isOpen() {
        return open;
    }

    public void toggle() {
        open = !open;
    }

    public void print(String text) {
        print(text, Theme.TEXT);
    }

    public void printError(String text) {
        print(text, Theme.BAD);
    }

    private void print(String text, int colour) {
        text.lines().forEach(line -> log.add(new Entry(line.replace("\t", "  "), colour)));
        log.subList(0, Math.max(0, log.size() - MAX_LINES)).clear();
    }

    public void clear() {
        log.clear();
        scrolledLines = 0;
    }

    public void typed(int codePoint) {
        editor.type(codePoint);
    }

    public void pressed(Key key) {
        Move move = Move.of(key);
        if (key.equals(Key.TAB)) {
            complete();
        } else if (key.equals(Key.WHEEL_UP) || key.equals(Key.WHEEL_DOWN)) {
            scroll(move == Move.UP ? 2 : -2);
        } else if (!editor.handle(move)) {
            switch (move) {
                case ACCEPT -> submit();
                case BACK -> open = false;
                case UP -> recall(-1);
                case DOWN -> recall(1);
                case PAGE_UP -> scroll(PAGE_LINES);
                case PAGE_DOWN -> scroll(-PAGE_LINES);
                default -> {}
            }
        }
    }

    private void scroll(int lines) {
        scrolledLines = Math.max(0, Math.min(log.size() - 1, scrolledLines + lines));
    }

    private void submit() {
        String line = editor.text().strip();
        editor.setText("");
        scrolledLines = 0;
        if (!line.isEmpty() && interpreter != null) {
            history.remove(line);
            history.add(line);
            print("> " + line, Theme.ACCENT);
            interpreter.run(line);
        }
        recalled = history.size();
    }

    private void recall(int direction) {
        recalled = Math.max(0, Math.min(history.size(), recalled + direction));
        editor.setText(recalled < history.size() ? history.get(recalled) : "");
    }

    private void complete() {
        String typed = editor.text();
        List<String> matches = (interpreter == null ? Stream.<String>empty() : interpreter.completions().stream())
                .filter(word -> word.startsWith(typed))
                .toList();
        if (matches.size() == 1) {
            editor.setText(matches.get(0) + " ");
        } else if (matches.size() > 1) {
            editor.setText(matches.stream().reduce(GameConsole::commonStart).orElse(typed));
            print(String.join("   ", matches), Theme.MUTED);
        }
    }

    private static String commonStart(String first, String second) {
        int differs = Arrays.mismatch(first.toCharArray(), second.toCharArray());
        return differs < 0 ? first : first.substring(0, differs);
    }

    /** @param seconds since the last frame */
    public void draw(Canvas canvas, double seconds) {
        lowered = Math.max(0, Math.min(1, lowered + (open ? seconds : -seconds) / SLIDE_SECONDS));
        if (lowered == 0) {
            return;
        }
        float bottom = (float) (canvas.height() * 0.55 * lowered);
        float width = canvas.width() - 2 * MARGIN;
        canvas.fill(0, 0, canvas.width(), bottom, Theme.PANEL);
        canvas.gradient(0, bottom, canvas.width(), 2, Theme.ACCENT, Theme.HIGHLIGHT);
        canvas.fill(0, bottom - 24, canvas.width(), 24, Theme.WELL);
        canvas.text(">", MARGIN, bottom - 20, Theme.MONO, Theme.ACCENT);
        editor.draw(canvas, MARGIN + 14, bottom - 20, width - 14, Theme.MONO, true);
        float y = bottom - 28;
        for (int index = log.size() - 1 - scrolledLines; index >= 0 && y > 0; index--) {
            Entry entry = log.get(index);
            y -= Math.max(Theme.MONO.size(), Text.wrappedHeight(canvas, entry.text(), width, Theme.MONO));
            Text.wrapped(canvas, entry.text(), MARGIN, y, width, Theme.MONO, entry.colour());
        }
    }
}
